package io.mda.data.published;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.biology.MirBase;
import io.mda.biology.MirnaIdentities;
import io.mda.biology.MirnaIdentities.Meaning;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** HMDD's miRNAs, one for each human precursor or family-wide name that miRBase knows. */
final class MergedMirnas {
    private final Map<String, String> nameBySpelling = new TreeMap<>();
    private final Map<String, List<String>> leftOutByCause = new TreeMap<>();
    private final Map<String, Integer> rows = new HashMap<>();
    final Entities entities;

    /** Takes each row's miRNA as it is spelled. */
    MergedMirnas(List<String> spellings, MirnaIdentities identities, MirBase mirBase) {
        spellings.forEach(spelling -> rows.merge(spelling, 1, Integer::sum));
        Map<String, List<String>> members = new HashMap<>();
        for (String spelling : new TreeSet<>(rows.keySet())) {
            List<Meaning> meanings = identities.meanings(spelling);
            if (meanings.size() == 1) {
                nameBySpelling.put(spelling, meanings.get(0).name());
                members.put(meanings.get(0).name(), meanings.get(0).members());
            } else {
                leftOutByCause
                        .computeIfAbsent(cause(spelling, meanings, identities), any -> new ArrayList<>())
                        .add(spelling);
            }
        }
        entities = Spellings.entities(
                "miRNA",
                nameBySpelling,
                mirna -> mirBase.annotated(mirna)
                        .with(Entity.ALIAS, mirna.attribute(Entity.ALIAS))
                        .with(Entity.MEMBER, members.getOrDefault(mirna.name(), List.of())));
    }

    private static String cause(String spelling, List<Meaning> meanings, MirnaIdentities identities) {
        if (!meanings.isEmpty()) {
            return "a name of several miRNAs";
        }
        if (identities.ofAnotherSpecies(spelling)) {
            return "viral or otherwise not human";
        }
        return spelling.toLowerCase(Locale.ROOT).contains("cluster")
                ? "a cluster"
                : "mistyped, or another species' name under hsa-";
    }

    /** Returns the precursor of each row whose miRNA is kept. */
    List<String> of(List<HmddRow> some) {
        return some.stream()
                .map(HmddRow::mirna)
                .filter(this::keeps)
                .map(nameBySpelling::get)
                .toList();
    }

    boolean keeps(String spelling) {
        return nameBySpelling.containsKey(spelling);
    }

    /** Says what was merged and what was left out. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        notes.add(Phrases.count(nameBySpelling.size(), "spelling") + " make " + Phrases.count(entities.size(), "miRNA")
                + ": gene copies, arms and former names are merged. A family-wide name such as hsa-mir-200 stays"
                + " apart from its members.");
        leftOutByCause.forEach((cause, names) -> notes.add("Left out as " + cause + ": "
                + Phrases.count(
                        names.stream()
                                .mapToInt(name -> rows.getOrDefault(name, 0))
                                .sum(),
                        "row")
                + ", of " + Phrases.examples(names) + "."));
        return notes;
    }
}
