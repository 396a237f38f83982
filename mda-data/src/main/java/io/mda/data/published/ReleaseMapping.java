package io.mda.data.published;

import io.mda.api.Names;
import io.mda.names.CommonNames;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The names that HMDD v2.0's diseases have in v3.
 *
 * <p>The published mapping sends some diseases to broader ones or to others: cervical cancer to bladder cancer, and aging
 * to colorectal cancer. Taken for synonyms, those would hide candidates and confirm them falsely, so each is checked.
 */
final class ReleaseMapping {
    private final Map<String, List<String>> earlierByLater = new HashMap<>();
    private final Map<String, String> laterByEarlier = new HashMap<>();

    ReleaseMapping(CatalogueFiles sources) {
        published(sources).forEach((later, group) -> {
            List<String> sound = group.stream()
                    .filter(earlier -> CommonNames.oneDisease(earlier, later))
                    .toList();
            earlierByLater.put(Names.key(later), sound);
            sound.forEach(earlier -> laterByEarlier.put(Names.key(earlier), later));
        });
    }

    /** Returns the mapping as it was published: each later name with its earlier ones. */
    static Map<String, List<String>> published(CatalogueFiles sources) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        Table.open(sources.file("benchmark-2019/disease-mapping.txt"))
                .separator(Separator.TAB)
                .forEach(row -> {
                    if (row.line() > 1 && !row.cell(2).equals("NA")) {
                        groups.computeIfAbsent(row.cell(2), later -> new ArrayList<>())
                                .add(row.cell(0));
                    }
                });
        return groups;
    }

    Optional<String> laterName(String earlier) {
        return Optional.ofNullable(laterByEarlier.get(Names.key(earlier)));
    }

    List<String> earlierNames(String later) {
        return earlierByLater.getOrDefault(Names.key(later), List.of());
    }
}
