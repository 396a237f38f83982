package io.mda.tables;

import io.mda.api.InputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The named arrays that NumPy's {@code savez} writes. */
record Npz(Zip archive, List<String> parts) implements FileFormat {
    static final String ENDING = ".npy";

    /** Returns the arrays or, if SciPy's {@code save_npz} wrote them, the one matrix that they describe. */
    static FileFormat of(Zip archive, ZipFile zip) throws IOException {
        List<String> names = Zip.entries(zip).stream()
                .map(entry -> entry.getName().substring(0, entry.getName().length() - ENDING.length()))
                .toList();
        return names.containsAll(List.of("format", "shape", "data"))
                ? SparseNpz.load(archive.file(), zip)
                : new Npz(archive, names);
    }

    static InputStream array(Path file, ZipFile zip, String name) throws IOException {
        if (zip.getEntry(name + ENDING) == null) {
            throw InputException.in(file, "the array '" + name + "' is missing. Save the file again.");
        }
        return new BufferedInputStream(zip.getInputStream(zip.getEntry(name + ENDING)));
    }

    @Override
    public String name() {
        return "NumPy archive";
    }

    @Override
    public String partWord() {
        return "array";
    }

    @Override
    public void read(String part, Predicate<Row> receiver) throws IOException {
        archive.open(zip -> new Npy(archive.file()).read(array(archive.file(), zip, part), receiver));
    }
}
