package io.mda.spec;

import io.mda.api.Parameter;
import io.mda.spec.yaml.Node;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The values that {@code tune} tries for one parameter, written as {@code {from: 0.001, to: 10, log: true}}. */
record ValueRange(
        @Parameter(doc = "The lowest value.") double from,
        @Parameter(doc = "The highest value.") double to,

        @Parameter(doc = "Whether the values are spaced by equal factors, and not by equal steps.", defaults = "false")
        boolean log,

        @Parameter(
                doc = "How many values there are: by default 5 in a grid, and 200 to draw from in a random search.",
                min = 2,
                max = 1000)
        Optional<Integer> steps) {
    private static final MathContext DIGITS = new MathContext(4);

    ValueRange {
        if (!(from < to)) {
            throw new IllegalArgumentException("a range's 'from' must be less than its 'to'");
        }
        if (log && from <= 0) {
            throw new IllegalArgumentException("a range with 'log: true' must start above 0");
        }
    }

    static boolean isWritten(Node node) {
        return node instanceof Node.Mapping keys
                && keys.get("type").isEmpty()
                && (keys.get("from").isPresent() || keys.get("to").isPresent());
    }

    /** Lists the values as a user would write them. They are rounded to whole numbers if the parameter {@code takes} no others. */
    List<String> values(Search.Method method, Predicate<String> takes) {
        int count = steps.orElse(method == Search.Method.GRID ? 5 : 200);
        boolean whole = from == Math.rint(from) && to == Math.rint(to) && !takes.test(Double.toString(from + 0.5));
        return IntStream.range(0, count)
                .mapToObj(step -> {
                    double share = (double) step / (count - 1);
                    BigDecimal value = BigDecimal.valueOf(
                            log
                                    ? StrictMath.pow(from, 1 - share) * StrictMath.pow(to, share)
                                    : from * (1 - share) + to * share);
                    // Rounding must not leave the range.
                    return (whole ? value.setScale(0, RoundingMode.HALF_EVEN) : value.round(DIGITS))
                            .max(BigDecimal.valueOf(from))
                            .min(BigDecimal.valueOf(to))
                            .stripTrailingZeros()
                            .toPlainString();
                })
                .distinct()
                .toList();
    }
}
