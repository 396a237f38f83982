package io.mda.tables.stored;

import io.mda.api.InputException;
import io.mda.tables.Row;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.ObjLongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A TSV file whose format is a record: a component {@code innerScore} is the column {@code inner-score}. A component is
 * a String, a long, a double, or an OptionalDouble, whose absence is an empty cell. Numbers have ten digits. A last
 * component that is a list of OptionalDouble fills further columns, which are not read back.
 *
 * @param <R> a row
 * @param file its name in a folder
 * @param type the record
 */
public record RecordTable<R extends Record>(String file, Class<R> type) {
    private static final MathContext DIGITS = new MathContext(10);

    private static String column(RecordComponent component) {
        return component.getName().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }

    /** Writes the header, with the names of any further columns, and the rows. */
    public void write(Stream<R> rows, List<String> furtherColumns, TsvWriter out) throws IOException {
        List<RecordComponent> components = List.of(type.getRecordComponents());
        out.row(components.stream()
                .flatMap(component ->
                        component.getType() == List.class ? furtherColumns.stream() : Stream.of(column(component)))
                .toList());
        for (Iterator<R> each = rows.iterator(); each.hasNext(); ) {
            R row = each.next();
            out.row(components.stream()
                    .flatMap(component ->
                            cells(reflect(() -> component.getAccessor().invoke(row))))
                    .toList());
        }
    }

    private static Stream<?> cells(Object value) {
        if (value instanceof List<?> further) {
            return further.stream().flatMap(RecordTable::cells);
        }
        if (value instanceof OptionalDouble optional) {
            return cells(optional.orElse(Double.NaN));
        }
        if (!(value instanceof Double number)) {
            return Stream.of(value);
        }
        if (!Double.isFinite(number)) {
            return Stream.of("");
        }
        BigDecimal rounded = new BigDecimal(number, DIGITS).stripTrailingZeros();
        return Stream.of(rounded.scale() < 0 ? rounded.setScale(0) : rounded);
    }

    /** Reads a folder's table by its columns' names. {@code texts} sees each text; the action gets each row and its line. */
    public void read(Path folder, UnaryOperator<String> texts, ObjLongConsumer<R> action) {
        Tsv table = Tsv.read(folder.resolve(file));
        RecordComponent[] components = type.getRecordComponents();
        Constructor<R> constructor = reflect(() -> type.getConstructor(
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new)));
        for (Row row : table.rows()) {
            Object[] values = Arrays.stream(components)
                    .map(component -> value(table, row, component, texts))
                    .toArray();
            action.accept(reflect(() -> constructor.newInstance(values)), row.line());
        }
    }

    private static Object value(Tsv table, Row row, RecordComponent component, UnaryOperator<String> texts) {
        Class<?> kind = component.getType();
        if (kind == List.class) {
            return List.of();
        }
        int column = table.column(column(component));
        if (kind == String.class) {
            return texts.apply(row.cell(column));
        }
        if (kind == OptionalDouble.class && row.cell(column).isEmpty()) {
            return OptionalDouble.empty();
        }
        double number = row.number(column);
        if (!Double.isFinite(number)) {
            throw InputException.at(
                    table.file(),
                    row.line(),
                    "'" + column(component) + "' must be a number, not '" + row.cell(column) + "'.");
        }
        if (kind == long.class) {
            return Math.round(number);
        }
        return kind == double.class ? number : OptionalDouble.of(number);
    }

    private static <T> T reflect(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw new IllegalStateException("A table's row must be a public record", e);
        }
    }
}
