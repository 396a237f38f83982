package io.mda.bench;

import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Lays measurements out as a table, without the columns that no case fills. */
final class MeasurementTable {
    private final BeforeAndAfter data;
    private final ShownTable.Builder<Measurement> table;

    private MeasurementTable(BeforeAndAfter data) {
        this.data = data;
        this.table = new ShownTable.Builder<>(List.copyOf(data.now().values()));
    }

    static ShownTable of(BeforeAndAfter data) {
        return new MeasurementTable(data).build();
    }

    private ShownTable build() {
        table.name("id", row -> Cell.of(row.of().id()))
                .brief("data", row -> Cell.of(row.of().data()))
                .brief("backend", row -> Cell.of(row.of().backend().id()));
        add(
                "ms before",
                row -> data.before(row.of())
                        .flatMap(Measurement::millis)
                        .filter(any -> row.millis().isPresent())
                        .map(time -> digits(time.value())));
        add("ms", row -> row.millis().map(time -> digits(time.value())));
        if (!data.compares()) {
            add("99% interval", row -> row.millis().map(time -> digits(time.low()) + "-" + digits(time.high())));
            add(
                    "kernels",
                    row -> row.millis()
                            .map(any -> digits(Timing.relative(row.forks()).value())));
        }
        add(
                "GFLOP/s",
                row -> row.millis()
                        .filter(any -> Case.isProduct(row.of().id()))
                        .map(time -> digits(2 * Math.pow((double) row.cells(), 1.5) / time.value() / 1e6)));
        for (String figure : Steady.ALL) {
            add(
                    figure.equals(Steady.BYTES) ? "allocated" : figure,
                    row -> shown(row, figure).map(now -> withEarlier(row, figure, now)));
        }
        if (data.compares()) {
            add(
                    "time ratio (99%)",
                    row -> data.verdict(row.of())
                            .flatMap(Judgement::ratio)
                            .map(time -> String.format(
                                    Locale.ROOT, "%.2f (%.2f-%.2f)", time.value(), time.low(), time.high())));
            add(
                    "could detect",
                    row -> data.verdict(row.of())
                            .flatMap(Judgement::detectable)
                            .map(share -> String.format(Locale.ROOT, "+%.0f%%", Math.ceil(100 * share - 1e-9))));
            add("verdict", row -> data.verdict(row.of()).map(Judgement::word).or(() -> Optional.of("new")));
        }
        return table.build(
                "bench",
                "One fold on one thread." + (data.compares() ? " An arrow shows a figure that has changed." : ""));
    }

    private void add(String title, Function<Measurement, Optional<String>> text) {
        if (data.now().values().stream().map(text).anyMatch(Optional::isPresent)) {
            table.brief(title, row -> Cell.of(text.apply(row).orElse("")));
        }
    }

    private static Optional<String> shown(Measurement row, String figure) {
        return Optional.ofNullable(row.steady().get(figure)).map(value -> Steady.show(figure, value));
    }

    private String withEarlier(Measurement row, String figure, String now) {
        return data.before(row.of())
                .flatMap(before -> shown(before, figure))
                .filter(was -> !was.equals(now))
                .map(was -> was + " -> " + now)
                .orElse(now);
    }

    private static String digits(double value) {
        return new BigDecimal(value, new MathContext(3)).toPlainString();
    }
}
