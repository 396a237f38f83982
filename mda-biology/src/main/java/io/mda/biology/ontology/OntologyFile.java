package io.mda.biology.ontology;

import io.mda.tables.Packing;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads an ontology in whichever format its content shows. */
public final class OntologyFile {
    private static final int START = 1 << 16;
    private static final Pattern XML = Pattern.compile("\\s*<");
    private static final Pattern OBO = Pattern.compile("(?m)^\\s*(format-version:|\\[Term])");

    private OntologyFile() {}

    /** Reads a file; {@code categories} are the MeSH branches to keep, and mean nothing to an OBO file. */
    public static Ontology read(Path file, List<String> categories) {
        String start = plainStart(file);
        if (XML.matcher(start).lookingAt()) {
            return MeshXml.read(file).ontology(categories);
        }
        if (start.stripLeading().startsWith("{")) {
            return MeshTree.readJson(file).ontology(categories);
        }
        return OBO.matcher(start).find() ? Obo.read(file) : MeshTree.read(file).ontology(categories);
    }

    /** Returns the printable ASCII among a file's first bytes, which is where every format has its marks. */
    public static String plainStart(Path file) {
        try (InputStream bytes = TextFiles.bytes(file)) {
            return new String(bytes.readNBytes(START), StandardCharsets.ISO_8859_1).replaceAll("[^ -~\r\n]", "");
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }
}
