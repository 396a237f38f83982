package io.mda.tables;

import io.mda.api.InputException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** The formats that are not read, known by their first bytes, so that a refusal can say what the file is. */
final class Foreign {
    static final String PICKLE = "a Python pickle, which is never loaded, since it can run code. Save the table with"
            + " numpy.save or to_csv";

    /** Protocols 2 to 5 state themselves; 0 and 1 start with a list, a dictionary or a class. */
    private static final String PICKLE_START =
            "\\x80[\\x02-\\x05]|\\([ld]p[01]\r?\n|[\\]}]q[\\x00\\x01]|c(copy_reg|numpy\\.[\\w.]+)\r?\n_recon";

    private static final Map<String, String> BY_START = Map.ofEntries(
            Map.entry("MATLAB 7\\.3", "a MATLAB 7.3 (HDF5) file. Save it with save(..., '-v7')"),
            Map.entry("\\x89HDF", "an HDF5 file. Save the table as CSV"),
            Map.entry("RDX[23]\n|X\n\\x00\\x00", "an R data file. Save the table with write.csv"),
            Map.entry("PAR1[\\x00-\\x08\\x0e-\\x1f]", "a Parquet file. Save the table as CSV"),
            Map.entry("%%MatrixMarket", "a Matrix Market file. Save the matrix as .mat, .npy or CSV"),
            Map.entry("Rar!|7z\\xbc\\xaf|\\xfd7zXZ|BZh\\d1AY", "a RAR, 7z, xz or bzip2 archive. Unpack it"),
            Map.entry("%PDF", "a PDF document, not a table"),
            Map.entry("<!DOCTYPE html|<html", "a web page, not a table. Download the raw file"),
            Map.entry("version https://git-lfs", "a Git LFS pointer, not the data. Fetch the file with git lfs pull"),
            Map.entry(PICKLE_START, PICKLE));

    private Foreign() {}

    /** Refuses a file whose first bytes, read as ISO 8859-1, are those of such a format. */
    static void refuse(Path file, String start) {
        BY_START.forEach((signature, what) -> {
            if (Pattern.compile(signature).matcher(start.stripLeading()).lookingAt()) {
                throw InputException.in(file, "this is " + what + ".");
            }
        });
    }
}
