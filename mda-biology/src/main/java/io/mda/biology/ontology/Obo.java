package io.mda.biology.ontology;

import io.mda.api.InputException;
import io.mda.tables.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an OBO file's terms, their exact synonyms and {@code is_a} links. Obsolete terms are left out. */
final class Obo {
    private static final Pattern EXACT = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"\\s+EXACT\\b.*");
    /** Trailing modifiers and a comment, unless their mark is escaped. */
    private static final Pattern TRAILER = Pattern.compile("(?<!\\\\)(!.*|\\{[^{}]*=[^{}]*}\\s*(!.*)?)$");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    /** Releases up to 2015 write MSH, and later ones MESH. */
    private static final Pattern MESH = Pattern.compile("ME?SH:(\\w+).*");

    private record Tag(String name, String value, long line) {}

    /** What a term is called: its exact synonyms, its other ids, the MeSH descriptors that it refers to, and its parents' ids. */
    record OboTerm(
            String id,
            String name,
            List<String> synonyms,
            List<String> formerIds,
            List<String> meshIds,
            List<String> parents) {}

    private final Path file;
    private final BiConsumer<String, List<Tag>> action;
    private final List<Tag> tags = new ArrayList<>();
    private long termLine;
    private int terms;

    private Obo(Path file, BiConsumer<String, List<Tag>> action) {
        this.file = file;
        this.action = action;
    }

    static Ontology read(Path file) {
        Ontology.Builder builder = new Ontology.Builder(file);
        forEachTerm(file, (id, tags) -> {
            builder.name(id, id);
            values(file, tags, "name").forEach(name -> builder.name(id, name));
            values(file, tags, "alt_id").forEach(other -> builder.synonym(id, other, /* exact= */ true));
            exactSynonyms(tags).forEach(synonym -> builder.synonym(id, synonym, /* exact= */ true));
            named(tags, "is_a").forEach(tag -> builder.parent(id, plain(file, tag), tag.line()));
        });
        builder.refuseCycles();
        return builder.build();
    }

    static List<OboTerm> terms(Path file) {
        List<OboTerm> terms = new ArrayList<>();
        forEachTerm(file, (id, tags) -> {
            List<String> meshIds = named(tags, "xref")
                    .map(tag -> MESH.matcher(tag.value()))
                    .filter(Matcher::matches)
                    .map(reference -> reference.group(1))
                    .toList();
            String name = values(file, tags, "name").stream().findFirst().orElse(id);
            terms.add(new OboTerm(
                    id, name, exactSynonyms(tags), values(file, tags, "alt_id"), meshIds, values(file, tags, "is_a")));
        });
        return terms;
    }

    private static void forEachTerm(Path file, BiConsumer<String, List<Tag>> action) {
        Obo obo = new Obo(file, action);
        TextFiles.forEachLine(file, (text, line) -> obo.line(text.strip(), line));
        obo.endStanza();
        if (obo.terms == 0) {
            throw InputException.in(file, "the OBO file has no [Term].");
        }
    }

    private void line(String text, long line) {
        if (text.startsWith("[")) {
            endStanza();
            termLine = text.startsWith("[Term]") ? line : 0;
        } else if (termLine > 0 && !text.isEmpty() && !text.startsWith("!")) {
            int colon = text.indexOf(':');
            if (colon < 1) {
                throw InputException.at(file, line, "expected 'tag: value'. The file may be cut short.");
            }
            tags.add(new Tag(
                    text.substring(0, colon).strip(), text.substring(colon + 1).strip(), line));
        }
    }

    private void endStanza() {
        boolean obsolete = tags.stream()
                .anyMatch(tag -> tag.name().equals("is_obsolete") && tag.value().startsWith("true"));
        if (termLine > 0 && !obsolete) {
            String id = values(file, tags, "id").stream()
                    .findFirst()
                    .orElseThrow(() -> InputException.at(file, termLine, "the [Term] has no id."));
            action.accept(id, tags);
            terms++;
        }
        tags.clear();
    }

    private static Stream<Tag> named(List<Tag> tags, String name) {
        return tags.stream().filter(tag -> tag.name().equals(name));
    }

    private static List<String> values(Path file, List<Tag> tags, String name) {
        return named(tags, name).map(tag -> plain(file, tag)).toList();
    }

    private static List<String> exactSynonyms(List<Tag> tags) {
        return named(tags, "synonym")
                .map(tag -> EXACT.matcher(tag.value()))
                .filter(Matcher::matches)
                .map(exact -> unescaped(exact.group(1)))
                .toList();
    }

    private static String plain(Path file, Tag tag) {
        String value = unescaped(TRAILER.matcher(tag.value()).replaceFirst("")).strip();
        if (value.isEmpty()) {
            throw InputException.at(file, tag.line(), "'" + tag.name() + "' has no value.");
        }
        return value;
    }

    private static String unescaped(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        return ESCAPE.matcher(text).replaceAll(escape -> {
            String letter = escape.group(1);
            return "nWt".contains(letter) ? " " : Matcher.quoteReplacement(letter);
        });
    }
}
