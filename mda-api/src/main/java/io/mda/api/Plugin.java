package io.mda.api;

import java.nio.file.Path;
import java.util.List;

/**
 * What the five kinds of plugin share. A plugin is a public class with a public constructor of no arguments, named in
 * its kind's file under {@code META-INF/services}. It is called from many threads, so it keeps no state.
 *
 * @param <P> a record whose components each carry {@link Parameter}, or {@link NoParameters}
 */
public interface Plugin<P extends Record> {
    /** The version of this API. A jar may state the one it needs in its manifest, as {@code Mda-Api-Version}. */
    int API_VERSION = 1;

    /** Returns the id and the description. */
    About about();

    /**
     * Names the files that the result depends on beyond the {@link Path} parameters, so that a stored result is never
     * used after one of them has changed. {@code folder} is the spec's, as {@link Training#folder()} gives it.
     */
    default List<Path> inputs(P parameters, Path folder) {
        return List.of();
    }
}
