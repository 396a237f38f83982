package io.mda.command;

import io.mda.api.Matrix;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** How a fold's matrices are written. */
public enum MatrixFormat {
    /** Bare text with every digit, which any language reads in one call. */
    CSV,
    /** NumPy's binary format. */
    NPY;

    /** NumPy pads a header to a multiple of this. */
    private static final int ALIGNMENT = 64;

    /** What a matrix holds, which decides its type in a binary file. */
    enum CellType {
        /** In a narrower type, {@code A @ A.T} would overflow without a word. */
        PAIRS("<i2", Short.BYTES),
        SIMILARITY("<f4", Float.BYTES),
        FEATURE("<f8", Double.BYTES);

        private final String numpy;
        private final int bytes;

        CellType(String numpy, int bytes) {
            this.numpy = numpy;
            this.bytes = bytes;
        }
    }

    String ending() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    void write(Path file, Matrix matrix, CellType type) throws IOException {
        if (this == CSV) {
            writeText(file, matrix);
        } else {
            writeNumpy(file, matrix, type);
        }
    }

    private static void writeText(Path file, Matrix matrix) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < matrix.rows(); i++) {
                line.setLength(0);
                for (int j = 0; j < matrix.columns(); j++) {
                    double value = matrix.get(i, j);
                    if (value == (int) value) {
                        line.append((int) value);
                    } else {
                        line.append(value);
                    }
                    line.append(j + 1 < matrix.columns() ? ',' : '\n');
                }
                out.append(line);
            }
        }
    }

    /** Writes version 1.0 of the format, row by row, as most readers expect. */
    private static void writeNumpy(Path file, Matrix matrix, CellType type) throws IOException {
        String start = "\u0093NUMPY\1\0";
        String fields = "{'descr': '" + type.numpy + "', 'fortran_order': False, 'shape': (" + matrix.rows() + ", "
                + matrix.columns() + "), }";
        String header = fields
                + " ".repeat(Math.floorMod(-(start.length() + Short.BYTES + fields.length() + 1), ALIGNMENT)) + "\n";
        // A similarity is its own transpose.
        Matrix rows = type == CellType.SIMILARITY ? matrix : matrix.transpose();
        double[] row = new double[matrix.columns()];
        ByteBuffer bytes = ByteBuffer.allocate(row.length * type.bytes).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            out.write((start + (char) header.length() + '\0' + header).getBytes(StandardCharsets.ISO_8859_1));
            for (int i = 0; i < matrix.rows(); i++) {
                rows.copyColumn(i, row);
                put(row, type, bytes.clear());
                out.write(bytes.array());
            }
        }
    }

    private static void put(double[] row, CellType type, ByteBuffer bytes) {
        for (double value : row) {
            switch (type) {
                case PAIRS -> bytes.putShort((short) value);
                case SIMILARITY -> bytes.putFloat((float) value);
                case FEATURE -> bytes.putDouble(value);
            }
        }
    }
}
