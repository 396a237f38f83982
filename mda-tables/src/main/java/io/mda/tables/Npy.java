package io.mda.tables;

import io.mda.api.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A NumPy array of one or two dimensions: booleans, integers, floats or text. Pickled objects are never loaded. */
record Npy(Path file) implements FileFormat {
    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|=])([biufUS])(\\d{1,5})'");
    private static final Pattern SHAPE =
            Pattern.compile("'shape':\\s*\\((?:(\\d{1,18})L?,\\s*(?:(\\d{1,18})L?,?\\s*)?)?\\)");
    private static final Pattern COLUMN_MAJOR = Pattern.compile("'fortran_order':\\s*True");
    private static final Pattern NUMERIC = Pattern.compile("b1|[iu][1248]|f[48]");
    private static final int MAGIC = 6;
    private static final int LONGEST_HEADER = 1 << 16;

    private record Storage(ByteOrder order, char kind, int width, int rows, int columns, boolean columnMajor) {}

    @Override
    public String name() {
        return "NumPy array";
    }

    @Override
    public void read(String part, Predicate<Row> receiver) throws IOException {
        read(Packing.open(file), receiver);
    }

    /** Reads an array from a stream, which it closes, and returns NumPy's letter for the kind of its values. */
    char read(InputStream bytes, Predicate<Row> receiver) throws IOException {
        try (bytes) {
            Storage storage = storage(bytes);
            int rowBytes = storage.columns() * storage.width();
            // A row of a column-major array is spread over the whole file.
            ByteBuffer block = take(bytes, storage.columnMajor() ? rowBytes * storage.rows() : 0, storage.order());
            for (int row = 0; row < storage.rows(); row++) {
                Row next = storage.columnMajor()
                        ? row(storage, row, block, row * storage.width(), storage.rows() * storage.width())
                        : row(storage, row, take(bytes, rowBytes, storage.order()), 0, storage.width());
                if (!receiver.test(next)) {
                    break;
                }
            }
            return storage.kind();
        }
    }

    private Storage storage(InputStream bytes) throws IOException {
        int version = take(bytes, MAGIC + 2, ByteOrder.LITTLE_ENDIAN).get(MAGIC);
        int length = version == 1
                ? take(bytes, Short.BYTES, ByteOrder.LITTLE_ENDIAN).getChar()
                : take(bytes, Integer.BYTES, ByteOrder.LITTLE_ENDIAN).getInt();
        if (length <= 0 || length > LONGEST_HEADER) {
            throw new EOFException();
        }
        String header = StandardCharsets.UTF_8
                .decode(take(bytes, length, ByteOrder.LITTLE_ENDIAN))
                .toString();
        Matcher type = TYPE.matcher(header);
        if (!type.find()
                || !("US".contains(type.group(2))
                        || NUMERIC.matcher(type.group(2) + type.group(3)).matches())) {
            throw InputException.in(
                    file,
                    "the array holds objects, records or an unusual type of number. Save it after astype(float) or"
                            + " astype(str).");
        }
        Matcher shape = SHAPE.matcher(header);
        if (!shape.find()) {
            throw InputException.in(file, "the array must have one or two dimensions.");
        }
        long rows = shape.group(1) == null ? 1 : Long.parseLong(shape.group(1));
        long columns = shape.group(2) == null ? 1 : Long.parseLong(shape.group(2));
        Table.checkShape(file, rows, columns);
        char kind = type.group(2).charAt(0);
        int width = Integer.parseInt(type.group(3)) * (kind == 'U' ? Integer.BYTES : 1);
        Packing.checkSize(file, rows * columns * width);
        ByteOrder order = type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        return new Storage(
                order,
                kind,
                width,
                (int) rows,
                (int) columns,
                COLUMN_MAJOR.matcher(header).find());
    }

    private static ByteBuffer take(InputStream bytes, int count, ByteOrder order) throws IOException {
        byte[] taken = bytes.readNBytes(count);
        if (taken.length < count) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(taken).order(order);
    }

    private static Row row(Storage storage, int row, ByteBuffer block, int start, int step) {
        if (storage.kind() == 'U' || storage.kind() == 'S') {
            Charset charset = storage.kind() == 'S'
                    ? StandardCharsets.UTF_8
                    : Charset.forName(storage.order() == ByteOrder.BIG_ENDIAN ? "UTF-32BE" : "UTF-32LE");
            return Row.of(
                    row + 1L,
                    IntStream.range(0, storage.columns())
                            .mapToObj(j ->
                                    CellValues.strip(charset.decode(block.slice(start + j * step, storage.width()))
                                            .toString()))
                            .toList());
        }
        double[] values = new double[storage.columns()];
        Arrays.setAll(values, j -> number(storage, block, start + j * step));
        return Row.ofNumbers(row + 1L, values);
    }

    private static double number(Storage storage, ByteBuffer block, int at) {
        if (storage.kind() == 'f') {
            return storage.width() == Float.BYTES ? block.getFloat(at) : block.getDouble(at);
        }
        double signed = switch (storage.width()) {
            case Byte.BYTES -> block.get(at);
            case Short.BYTES -> block.getShort(at);
            case Integer.BYTES -> block.getInt(at);
            default -> (double) block.getLong(at);
        };
        return storage.kind() == 'u' && signed < 0 ? signed + Math.scalb(1.0, Byte.SIZE * storage.width()) : signed;
    }
}
