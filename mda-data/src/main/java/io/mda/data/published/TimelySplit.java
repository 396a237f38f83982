package io.mda.data.published;

import static java.util.Objects.requireNonNull;

import io.mda.api.Entities;
import io.mda.api.Pair;
import io.mda.tables.Packing;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.razorvine.pickle.Unpickler;

/** Reads Timely-MDA's split, a Python dictionary that NumPy has pickled. Only the catalogue's file, whose checksum is pinned, comes here. */
final class TimelySplit {
    /** NumPy's header, which says only that one object follows. */
    private static final int HEADER = 128;

    private final Map<?, ?> parts;

    /** Stands in for NumPy's array of one object, and for its type, so that no class that the file names is made. */
    public static final class NumpyValue {
        private Object[] state = {};

        /** The unpickler calls this by its Python name. */
        public void __setstate__(Object[] values) {
            state = values.clone();
        }
    }

    TimelySplit(Path file) {
        for (String name : List.of("numpy.core.multiarray._reconstruct", "numpy.ndarray", "numpy.dtype")) {
            int dot = name.lastIndexOf('.');
            Unpickler.registerConstructor(
                    name.substring(0, dot), name.substring(dot + 1), arguments -> new NumpyValue());
        }
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
            bytes.skipNBytes(HEADER);
            Object[] state = ((NumpyValue) new Unpickler().load(bytes)).state;
            parts = (Map<?, ?>) ((List<?>) state[state.length - 1]).get(0);
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    /**
     * Returns pairs of entities that have their accessions and MeSH ids as aliases.
     *
     * @param part train, val or test
     * @param kind posi or nega
     */
    List<Pair> pairs(String part, String kind, Entities diseases, Entities mirnas) {
        List<?> pairs = (List<?>) requireNonNull(((Map<?, ?>) requireNonNull(parts.get(part))).get(kind));
        return pairs.stream()
                .map(pair -> pair instanceof Object[] tuple ? List.of(tuple) : (List<?>) pair)
                .map(pair -> new Pair(diseases.index((String) pair.get(1)), mirnas.index((String) pair.get(0))))
                .toList();
    }
}
