package io.mda.tables;

import io.mda.api.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** A matrix as SciPy's {@code save_npz} writes it: by rows (csr), by columns (csc) or by coordinates (coo). */
record SparseNpz(int height, int width, int[] rows, int[] columns, double[] values, boolean logical)
        implements FileFormat {
    static SparseNpz load(Path file, ZipFile zip) throws IOException {
        List<String> format = new ArrayList<>();
        new Npy(file).read(Npz.array(file, zip, "format"), row -> format.add(row.cell(0)));
        String layout = String.join("", format);
        int[] shape = indices(file, zip, "shape");
        if (!List.of("csr", "csc", "coo").contains(layout) || shape.length != 2) {
            throw InputException.in(
                    file, "a sparse array must have two dimensions and be csr, csc or coo. Save it after tocsr().");
        }
        Table.checkShape(file, shape[0], shape[1]);
        DoubleStream.Builder data = DoubleStream.builder();
        boolean logical = numbers(file, zip, "data", data) == 'b';
        double[] values = data.build().toArray();
        boolean coordinates = layout.equals("coo");
        int[] outer = coordinates ? indices(file, zip, "row") : expanded(indices(file, zip, "indptr"), values.length);
        int[] inner = indices(file, zip, coordinates ? "col" : "indices");
        int[] rows = checked(layout.equals("csc") ? inner : outer, values.length, shape[0]);
        int[] columns = checked(layout.equals("csc") ? outer : inner, values.length, shape[1]);
        return new SparseNpz(shape[0], shape[1], rows, columns, values, logical);
    }

    private static int[] checked(int[] indices, int count, int limit) throws ZipException {
        if (indices.length != count || Arrays.stream(indices).anyMatch(index -> index < 0 || index >= limit)) {
            throw new ZipException("the indices do not fit the shape");
        }
        return indices;
    }

    private static char numbers(Path file, ZipFile zip, String name, DoubleStream.Builder target) throws IOException {
        return new Npy(file).read(Npz.array(file, zip, name), row -> {
            target.add(row.number(0));
            return true;
        });
    }

    private static int[] indices(Path file, ZipFile zip, String name) throws IOException {
        DoubleStream.Builder indices = DoubleStream.builder();
        numbers(file, zip, name, indices);
        return indices.build().mapToInt(index -> (int) index).toArray();
    }

    /** Turns the place at which each row or column starts into the row or column of each value. */
    private static int[] expanded(int[] starts, int count) throws ZipException {
        if (starts.length == 0
                || starts[0] != 0
                || starts[starts.length - 1] != count
                || IntStream.range(1, starts.length).anyMatch(i -> starts[i] < starts[i - 1])) {
            throw new ZipException("indptr does not fit the data");
        }
        int[] owners = new int[count];
        for (int i = 1; i < starts.length; i++) {
            Arrays.fill(owners, starts[i - 1], starts[i], i - 1);
        }
        return owners;
    }

    @Override
    public String name() {
        return "NumPy archive of a sparse matrix";
    }

    @Override
    public void read(String part, Predicate<Row> receiver) {
        long[] byRow = IntStream.range(0, values.length)
                .mapToLong(i -> (long) rows[i] << Integer.SIZE | i)
                .sorted()
                .toArray();
        int next = 0;
        for (int row = 0; row < height; row++) {
            double[] cells = new double[width];
            for (; next < byRow.length && byRow[next] >> Integer.SIZE == row; next++) {
                int i = (int) byRow[next];
                // SciPy adds up the entries of one place, and true plus true is true.
                cells[columns[i]] = logical ? Math.max(cells[columns[i]], values[i]) : cells[columns[i]] + values[i];
            }
            if (!receiver.test(Row.ofNumbers(row + 1L, cells))) {
                return;
            }
        }
    }
}
