package io.mda.data.published;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.data.catalogue.Catalogue;
import java.nio.file.Files;
import java.nio.file.Path;

/** The catalogue's files, for tests that are skipped unless all of them are cached. */
final class RealData {
    private RealData() {}

    static void assumeCached() {
        Catalogue catalogue = Catalogue.standard();
        assumeTrue(catalogue.places().stream().allMatch(Files::exists));
    }

    static Path file(String name) {
        assumeCached();
        return Catalogue.standard().file(name);
    }
}
