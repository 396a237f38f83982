package io.mda.names;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists of texts by a key. Serialized, it is one sorted text, which is searched as it is: reading it builds no table. */
public final class TextIndex implements Serializable {
    private static final String BETWEEN = "\t";

    private final transient @Nullable Map<String, List<String>> open;

    /** In UTF-8, which is read in one copy where a string would be decoded letter by letter. */
    private final byte[] lines;

    private final int[] starts;

    public TextIndex() {
        this(new HashMap<>(), new byte[0], new int[0]);
    }

    private TextIndex(@Nullable Map<String, List<String>> open, byte[] lines, int[] starts) {
        this.open = open;
        this.lines = lines;
        this.starts = starts;
    }

    /** Adds to a key's list. Only an index that has not been serialized can grow. */
    public void add(String key, String value) {
        Objects.requireNonNull(open)
                .computeIfAbsent(key, any -> new ArrayList<>(2))
                .add(value.replace(BETWEEN, " "));
    }

    public boolean has(String key) {
        return !get(key).isEmpty();
    }

    /** Returns a key's texts, in the order in which they were added. */
    public List<String> get(String key) {
        if (open != null) {
            return open.getOrDefault(key, List.of());
        }
        int low = 0;
        for (int high = starts.length - 2; low <= high; ) {
            int middle = (low + high) >>> 1;
            String line = line(middle);
            int end = line.indexOf(BETWEEN);
            int order = line.substring(0, end).compareTo(key);
            if (order == 0) {
                return List.of(line.substring(end + 1).split(BETWEEN, -1));
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle - 1;
        }
        return List.of();
    }

    /** Returns every key's list. */
    public Stream<List<String>> lists() {
        return open != null
                ? open.values().stream()
                : IntStream.range(0, starts.length - 1)
                        .mapToObj(i -> List.of(line(i).split(BETWEEN, -1)))
                        .map(line -> line.subList(1, line.size()));
    }

    private String line(int number) {
        return new String(lines, starts[number], starts[number + 1] - starts[number], StandardCharsets.UTF_8);
    }

    private Object writeReplace() {
        if (open == null) {
            return this;
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        IntStream.Builder places = IntStream.builder().add(0);
        new TreeMap<>(open).forEach((key, values) -> {
            text.writeBytes((key + BETWEEN + String.join(BETWEEN, values)).getBytes(StandardCharsets.UTF_8));
            places.add(text.size());
        });
        return new TextIndex(null, text.toByteArray(), places.build().toArray());
    }
}
