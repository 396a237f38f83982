package io.mda.biology;

import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.util.ArrayList;
import java.util.List;

/** Reads a list of miRNAs and diseases in the names of HMDD v2.0, and adds the diseases' names in v3. */
final class EvidenceList {
    private EvidenceList() {}

    static Dataset load(String file) {
        Sources sources = new Sources();
        NamedPairs pairs = new NamedPairs();
        Table.open(sources.file(file)).separator(Separator.TAB).forEach(row -> pairs.add(row.cell(1), row.cell(0)));
        ReleaseMapping mapping = new ReleaseMapping(sources);
        return sources.recordedIn(pairs.dataset().annotating(Side.DISEASE, disease -> {
            List<String> others = new ArrayList<>();
            mapping.laterName(disease.name()).ifPresent(later -> {
                others.add(later);
                others.addAll(mapping.earlierNames(later));
            });
            return mapping.mesh().placed(disease, List.of(disease.name())).with(Entity.ALIAS, others);
        }));
    }
}
