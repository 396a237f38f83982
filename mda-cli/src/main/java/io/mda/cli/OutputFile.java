package io.mda.cli;

import io.mda.api.InputException;
import io.mda.cache.AtomicFile;
import io.mda.data.catalogue.Catalogue;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;

/** The file of {@code --out}. It is never one of the inputs, and an earlier file is replaced whole or not at all. */
record OutputFile(Path path) {
    /** Writes the content. */
    interface TextContent {
        void writeTo(Writer out) throws IOException;
    }

    OutputFile {
        if (Files.isDirectory(path)) {
            throw InputException.in(path, "this is a folder. --out takes a file.");
        }
        if (path.toString().toLowerCase(Locale.ROOT).matches(".*\\.(xls|ods|mat|npy|gz|zip)")) {
            throw notText(path);
        }
        // Such a path leads nowhere while it is checked, and to any file once the folder has been made.
        for (Path part = path; part != null; part = part.getParent()) {
            if (part.endsWith("..") && !Files.isDirectory(part)) {
                throw InputException.in(path, "'..' follows a folder that does not exist.");
            }
        }
    }

    private static InputException notText(Path path) {
        return InputException.in(
                path, "--out cannot write this format. End the name in .csv or .tsv, which spreadsheets open.");
    }

    /** Returns a file that is to hold text alone. */
    static OutputFile ofText(Path path) {
        OutputFile file = new OutputFile(path);
        if (file.endsWith(".xlsx")) {
            throw notText(path);
        }
        return file;
    }

    boolean endsWith(String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Refuses to replace an input, a file in a folder that is one, or a file of the data cache. */
    void refuse(Collection<Path> inputs) {
        if (Catalogue.standard().places().stream().anyMatch(this::leadsTo)) {
            throw InputException.in(path, "--out would overwrite a file of the data cache. Choose another name.");
        }
        if (inputs.stream().anyMatch(this::leadsTo)) {
            throw InputException.in(path, "--out would overwrite this input. Choose another name.");
        }
    }

    private boolean leadsTo(Path input) {
        try {
            return Files.isRegularFile(path)
                    && Files.exists(input)
                    && (Files.isSameFile(path, input)
                            || (Files.isDirectory(input) && path.toRealPath().startsWith(input.toRealPath())));
        } catch (IOException e) {
            throw new UncheckedIOException(path + ": cannot be checked: " + e.getMessage(), e);
        }
    }

    void write(TextContent content) {
        writeBytes(bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))) {
                content.writeTo(out);
            }
        });
    }

    void writeBytes(AtomicFile.ByteContent content) {
        try {
            // A link or a device, such as /dev/stdout, is written through: others may hold what it leads to open.
            if (Files.isSymbolicLink(path) || (Files.exists(path) && !Files.isRegularFile(path))) {
                try (OutputStream out = Files.newOutputStream(path)) {
                    content.writeTo(out);
                }
            } else {
                AtomicFile.write(path, content);
            }
        } catch (AccessDeniedException e) {
            throw new InputException(path + ": no permission to write there.", e);
        } catch (FileAlreadyExistsException e) {
            throw new InputException(path + ": " + e.getFile() + " is a file, not a folder.", e);
        } catch (IOException e) {
            throw new UncheckedIOException(path + ": cannot be written: " + e.getMessage(), e);
        }
    }
}
