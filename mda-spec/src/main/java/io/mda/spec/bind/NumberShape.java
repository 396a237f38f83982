package io.mda.spec.bind;

import io.mda.api.Parameter;
import io.mda.spec.yaml.Node;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A number within its parameter's bounds. */
record NumberShape(Class<?> type, Parameter bounds) implements Shape {
    static Optional<Shape> of(Class<?> type, Parameter bounds) {
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        return boxed == Integer.class || boxed == Long.class || boxed == Double.class
                ? Optional.of(new NumberShape(boxed, bounds))
                : Optional.empty();
    }

    @Override
    public Object bind(Node node, String what, Binder binder) {
        Optional<Number> number = node instanceof Node.Scalar scalar ? parse(scalar.text()) : Optional.empty();
        return number.filter(value -> allows(value.doubleValue())).orElseThrow(() -> node.mismatch(what, describe()));
    }

    private Optional<Number> parse(String text) {
        try {
            BigDecimal exact = new BigDecimal(text);
            if (type == Double.class) {
                return Optional.of(exact.doubleValue());
            }
            return type == Long.class ? Optional.of(exact.longValueExact()) : Optional.of(exact.intValueExact());
        } catch (NumberFormatException | ArithmeticException e) {
            return Optional.empty();
        }
    }

    private boolean allows(double value) {
        return value >= bounds.min() && value <= bounds.max() && value > bounds.above() && value < bounds.below();
    }

    private record Bound(String words, String keyword, double value) {}

    private List<Bound> limits() {
        List<Bound> limits = new ArrayList<>(List.of(
                new Bound("at least", "minimum", bounds.min()),
                new Bound("above", "exclusiveMinimum", bounds.above()),
                new Bound("at most", "maximum", bounds.max()),
                new Bound("below", "exclusiveMaximum", bounds.below())));
        limits.removeIf(limit -> Double.isInfinite(limit.value()));
        return limits;
    }

    @Override
    public Map<String, Object> schema() {
        Map<String, Object> schema = new LinkedHashMap<>(Map.of("type", type == Double.class ? "number" : "integer"));
        limits().forEach(limit -> schema.put(limit.keyword(), limit.value()));
        return schema;
    }

    @Override
    public String describe() {
        List<String> words = limits().stream()
                .map(limit -> limit.words() + " "
                        + BigDecimal.valueOf(limit.value()).stripTrailingZeros().toPlainString())
                .toList();
        return (type == Double.class ? "a number" : "a whole number")
                + (words.isEmpty() ? "" : ", " + String.join(" and ", words));
    }
}
