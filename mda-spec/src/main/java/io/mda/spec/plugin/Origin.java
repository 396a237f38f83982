package io.mda.spec.plugin;

import io.mda.cache.CacheKey;
import io.mda.cache.Digest;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The jar, or folder of classes, that some code came from. */
public final class Origin {
    private final Path location;
    private final List<Path> libraries;
    private @Nullable String sha256;
    private @Nullable String fingerprint;

    Origin(Path location, List<Path> libraries) {
        this.location = location;
        this.libraries = List.copyOf(libraries);
    }

    public static Origin of(Class<?> type) {
        return new Origin(CacheKey.jarOf(type), List.of());
    }

    /** Returns the jar or folder. */
    public Path location() {
        return location;
    }

    /** Returns the jar's name alone. */
    public String fileName() {
        return Objects.toString(location.getFileName());
    }

    public synchronized String sha256() {
        if (sha256 == null) {
            sha256 = Digest.of(location);
        }
        return sha256;
    }

    /** Returns a checksum that also covers the libraries that were loaded with it. */
    public synchronized String fingerprint() {
        if (fingerprint == null) {
            Digest digest = new Digest().add(sha256());
            libraries.forEach(library -> digest.add(Digest.of(library)));
            fingerprint = digest.hex();
        }
        return fingerprint;
    }
}
