package io.mda.data.published;

import io.mda.api.Dataset;
import io.mda.data.catalogue.Catalogue;
import io.mda.data.files.labels.Notes;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fetches the catalogue's files for one dataset, and remembers them for its provenance. */
final class CatalogueFiles {
    private final Catalogue catalogue = Catalogue.standard();
    private final Map<String, Path> files = new LinkedHashMap<>();

    Path file(String name) {
        return files.computeIfAbsent(name, catalogue::file);
    }

    Dataset recordedIn(Dataset dataset) {
        return Notes.added(dataset, files.values(), List.of());
    }
}
