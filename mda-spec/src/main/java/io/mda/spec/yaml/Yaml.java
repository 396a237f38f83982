package io.mda.spec.yaml;

import io.mda.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;

/** Parses YAML text into {@link Node}s, refusing repeated keys. */
public final class Yaml {
    private static final int MOST_VALUES = 100_000;
    private static final int MOST_DEPTH = 50;
    private static final int MOST_BYTES = 1 << 20;
    /** Text copied from a page has no-break spaces in its indents and after its punctuation. To YAML they are letters. */
    private static final Pattern PASTED_SPACES = Pattern.compile("(?m)(?<=^|[-:,])[ \\u00a0]+");

    private final Place origin;
    private final Tokens tokens;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;

    /** What an alias stands for, and how many values that holds; no node until its end has been read. */
    private record Anchored(Optional<Node> node, int values) {}

    private Yaml(Place origin, Tokens tokens) {
        this.origin = origin;
        this.tokens = tokens;
    }

    /** Reads a file; an empty one gives {@link Node.Empty}. */
    public static Node read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw InputException.in(file, Files.isDirectory(file) ? "this is a folder, not a spec." : "no such file.");
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw InputException.in(file, "this is past the limit of 1 MiB for a spec.");
            }
            StringWriter text = new StringWriter();
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return parse(
                    PASTED_SPACES
                            .matcher(text.toString())
                            .replaceAll(gap -> " ".repeat(gap.group().length())),
                    new Place(file.toString(), 1, folder, true));
        } catch (CharacterCodingException e) {
            throw new InputException(file + ": the text is not UTF-8. Save the file as UTF-8.", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read (" + e + ").", e);
        }
    }

    /** Parses a default, or a value from the command line. */
    public static Node parse(String text, Place place) {
        try (Tokens tokens = Tokens.of(text)) {
            Yaml yaml = new Yaml(place, tokens);
            Node root = tokens.nextToken() == null ? new Node.Empty(place) : yaml.node(0);
            if (tokens.nextToken() != null) {
                throw yaml.here().fault("not valid YAML: a second document starts here, and a spec is one.");
            }
            return root;
        } catch (JacksonException e) {
            throw invalid(place, e);
        }
    }

    private static InputException invalid(Place place, JacksonException e) {
        if (!(e.getCause() instanceof MarkedYamlEngineException cause)) {
            return place.atLine(
                            e.getLocation() == null
                                    ? 1
                                    : Math.max(1, e.getLocation().getLineNr()))
                    .fault("not valid YAML: " + e.getOriginalMessage());
        }
        String context = cause.getContextMark()
                .filter(mark -> place.line() > 0 && cause.getContext() != null)
                .map(mark -> " (" + cause.getContext() + " from line " + (mark.getLine() + 1) + ")")
                .orElse("");
        return place.atLine(
                        cause.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1))
                .fault("not valid YAML: " + cause.getProblem() + context + ".");
    }

    private Place here() {
        return origin.atLine(tokens.currentTokenLocation().getLineNr());
    }

    /** Reads the value that starts at the present token. */
    private Node node(int depth) {
        Place place = here();
        if (tokens.isCurrentAlias()) {
            return alias(tokens.getString(), place);
        }
        int before = values++;
        if (values > MOST_VALUES || depth > MOST_DEPTH) {
            throw tooLarge(place);
        }
        Optional<String> anchor = tokens.anchor();
        anchor.ifPresent(name -> anchors.put(name, new Anchored(Optional.empty(), 0)));
        Node node = switch (tokens.currentToken()) {
            case START_ARRAY -> sequence(place, depth);
            case START_OBJECT -> mapping(place, depth);
            case VALUE_NULL -> new Node.Empty(place);
            default -> new Node.Scalar(tokens.getString(), place);
        };
        anchor.ifPresent(name -> anchors.put(name, new Anchored(Optional.of(node), values - before)));
        return node;
    }

    private Node alias(String name, Place place) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw place.fault("not valid YAML: found undefined alias " + name + ".");
        }
        values += anchored.values();
        return anchored.node().filter(any -> values <= MOST_VALUES).orElseThrow(() -> tooLarge(place));
    }

    private Node sequence(Place place, int depth) {
        List<Node> items = new ArrayList<>();
        while (tokens.nextToken() != JsonToken.END_ARRAY) {
            items.add(node(depth + 1));
        }
        return new Node.ItemList(List.copyOf(items), place);
    }

    /** A mapping's own keys win over those that {@code <<} merges in, and of those the first. */
    private Node mapping(Place place, int depth) {
        Map<String, Node.KeyedValue> entries = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        while (tokens.nextToken() != JsonToken.END_OBJECT) {
            Node key = node(depth + 1);
            tokens.nextToken();
            Node value = node(depth + 1);
            if (key.show().equals("<<")) {
                merged.addAll(value.items("'<<'"));
                continue;
            }
            Node.KeyedValue earlier = entries.put(key.show(), new Node.KeyedValue(key.place(), value));
            if (earlier != null) {
                throw key.place()
                        .fault("the key '" + key.show() + "' is repeated; it is also at " + earlier.place() + ".");
            }
        }
        merged.forEach(other -> other.mapping("'<<'").entries().forEach(entries::putIfAbsent));
        return new Node.Mapping(Collections.unmodifiableMap(entries), place);
    }

    private static InputException tooLarge(Place place) {
        return place.fault("a spec may hold " + MOST_VALUES + " values, nested " + MOST_DEPTH
                + " deep, and no alias may hold itself.");
    }
}
