package io.mda.tables;

import io.mda.api.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Source;
import us.hebi.matlab.mat.types.Sources;
import us.hebi.matlab.mat.types.Struct;

/**
 * A MATLAB file of level 5, as {@code save -v7} and SciPy write it. Its tables are the two-dimensional numeric, logical,
 * sparse, character and cell arrays; those in a struct are named {@code struct.field}.
 */
record Matlab(Path file, Map<String, Array> variables) implements FileFormat {
    static Matlab load(Path file) {
        Map<String, Array> variables = new LinkedHashMap<>();
        try (Source source = Sources.wrap(MatlabBytes.read(file))) {
            MatFile content = Mat5.newReader(source)
                    .disableSubsystemProcessing()
                    .setBufferAllocator(new HeapBuffers())
                    .readMat();
            content.getEntries().forEach(entry -> collect(entry.getName(), entry.getValue(), variables));
        } catch (IOException | RuntimeException e) {
            throw Packing.damaged(file, "MATLAB file", e);
        }
        return new Matlab(file, variables);
    }

    private static void collect(String name, Array array, Map<String, Array> variables) {
        if (array instanceof Struct struct && struct.getNumElements() == 1) {
            struct.getFieldNames().forEach(field -> collect(name + "." + field, struct.get(field), variables));
        } else if ((array instanceof Matrix || array instanceof Cell || array instanceof Char)
                && !name.isEmpty()
                && array.getNumDimensions() == 2
                && array.getNumRows() > 0
                && array.getNumCols() > 0) {
            variables.put(name, array);
        }
    }

    @Override
    public String name() {
        return "MATLAB file";
    }

    @Override
    public String partWord() {
        return "variable";
    }

    @Override
    public List<String> parts() {
        if (variables.isEmpty()) {
            throw InputException.in(
                    file,
                    "no variable is a matrix or a cell array. Convert a table or string array with table2cell or cellstr.");
        }
        return List.copyOf(variables.keySet());
    }

    @Override
    public void read(String part, Predicate<Row> receiver) {
        Array array = Objects.requireNonNull(variables.get(part));
        if (array instanceof Matrix matrix && matrix.isComplex()) {
            throw InputException.in(file, "variable '" + part + "' holds complex numbers.");
        }
        Table.checkShape(file, array.getNumRows(), array.getNumCols());
        for (int row = 0; row < array.getNumRows(); row++) {
            if (!receiver.test(row(array, row))) {
                return;
            }
        }
    }

    private Row row(Array array, int row) {
        if (array instanceof Matrix matrix) {
            double[] values = new double[matrix.getNumCols()];
            Arrays.setAll(values, column -> matrix.getDouble(row, column));
            return Row.ofNumbers(row + 1L, values);
        }
        if (array instanceof Cell cells) {
            return Row.of(
                    row + 1L,
                    IntStream.range(0, cells.getNumCols())
                            .mapToObj(column -> text(cells.get(row, column), row))
                            .toList());
        }
        return Row.of(row + 1L, List.of(CellValues.strip(((Char) array).getRow(row))));
    }

    private String text(Array cell, int row) {
        if (cell.getNumElements() == 0) {
            return "";
        }
        if (cell instanceof Char text && text.getNumRows() == 1) {
            return CellValues.strip(text.getRow(0));
        }
        if (cell instanceof Matrix number && number.getNumElements() == 1) {
            return Row.text(number.getDouble(0));
        }
        if (cell instanceof Cell inner && inner.getNumElements() == 1) {
            return text(inner.get(0), row);
        }
        throw InputException.at(file, row + 1L, "a cell holds neither one name nor one number.");
    }

    /** The library's own buffers are off the heap and must be released by hand. */
    private static final class HeapBuffers implements us.hebi.matlab.mat.format.BufferAllocator {
        @Override
        public ByteBuffer allocate(int bytes) {
            return ByteBuffer.allocate(bytes);
        }

        @Override
        public void release(ByteBuffer buffer) {
            // The garbage collector frees it.
        }
    }
}
