package io.mda.eval.yaml;

import io.mda.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Parses YAML text into {@link Node}s, refusing repeated keys. */
public final class Yaml {
    private static final int MOST_VALUES = 100_000;
    private static final int MOST_DEPTH = 50;
    private static final int MOST_BYTES = 1 << 20;
    /** Text copied from a page has no-break spaces in its indents and after its punctuation. To YAML they are letters. */
    private static final Pattern PASTED_SPACES = Pattern.compile("(?m)(?<=^|[-:,])[ \\u00a0]+");

    private final Place origin;
    private int values;

    private Yaml(Place origin) {
        this.origin = origin;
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
        return new Yaml(place).compose(text);
    }

    private Node compose(String text) {
        try {
            return new Compose(
                            LoadSettings.builder().setSchema(new CoreSchema()).build())
                    .composeString(text)
                    .map(root -> convert(root, 0))
                    .orElse(new Node.Empty(origin));
        } catch (MarkedYamlEngineException e) {
            String context = e.getContextMark()
                    .filter(mark -> origin.line() > 0 && e.getContext() != null)
                    .map(mark -> " (" + e.getContext() + " from line " + (mark.getLine() + 1) + ")")
                    .orElse("");
            throw origin.atLine(
                            e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1))
                    .fault("not valid YAML: " + e.getProblem() + context + ".");
        } catch (YamlEngineException e) {
            throw new InputException(origin.source() + ": not valid YAML: " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw tooLarge(origin);
        }
    }

    private Node convert(org.snakeyaml.engine.v2.nodes.Node node, int depth) {
        Place place = origin.atLine(
                node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1));
        if (++values > MOST_VALUES || depth > MOST_DEPTH) {
            throw tooLarge(place);
        }
        if (node instanceof SequenceNode sequence) {
            return new Node.Sequence(
                    sequence.getValue().stream()
                            .map(item -> convert(item, depth + 1))
                            .toList(),
                    place);
        }
        if (node instanceof MappingNode mapping) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            for (NodeTuple tuple : mapping.getValue()) {
                Node key = convert(tuple.getKeyNode(), depth + 1);
                Node.Entry earlier = entries.put(
                        key.text("a key"), new Node.Entry(key.place(), convert(tuple.getValueNode(), depth + 1)));
                if (earlier != null) {
                    throw key.place()
                            .fault("the key '" + key.show() + "' is repeated; it is also at " + earlier.place() + ".");
                }
            }
            return new Node.Mapping(Collections.unmodifiableMap(entries), place);
        }
        return node.getTag().equals(Tag.NULL)
                ? new Node.Empty(place)
                : new Node.Scalar(((ScalarNode) node).getValue(), place);
    }

    private static InputException tooLarge(Place place) {
        return place.fault("a spec may hold " + MOST_VALUES + " values, nested " + MOST_DEPTH
                + " deep, and no alias may hold itself.");
    }
}
