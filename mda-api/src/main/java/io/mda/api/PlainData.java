package io.mda.api;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the read-only, serializable copies of parameters that specs hold. */
final class PlainData {
    private PlainData() {}

    static Map<String, Object> copy(Map<?, ?> parameters) {
        Map<String, Object> copy = new LinkedHashMap<>();
        parameters.forEach((key, value) -> copy.put(key.toString(), copyValue(value)));
        return Collections.unmodifiableMap(copy);
    }

    static Map<String, Object> with(Map<String, Object> parameters, String key, Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(parameters);
        changed.put(key, value);
        return changed;
    }

    private static Object copyValue(Object value) {
        if (value instanceof Map<?, ?> map) {
            return copy(map);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(PlainData::copyValue).toList();
        }
        return value instanceof Path path ? path.toAbsolutePath().toString() : value;
    }
}
