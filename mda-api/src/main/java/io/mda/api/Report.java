package io.mda.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One study's statement of one pair.
 *
 * @param pair the pair
 * @param study such as a PMID; empty where the source names none, and the report then counts as a study of its own
 * @param period when the study appeared
 * @param claim what else it says
 */
public record Report(Pair pair, String study, Period period, Claim claim) implements Serializable {
    /** By pair, then the earliest first, with those of no date last; ties by study. */
    static final Comparator<Report> ORDER = Comparator.comparing(Report::pair)
            .thenComparingDouble(report -> report.period().year())
            .thenComparing(
                    Report::study, Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
            .thenComparing(report -> report.claim().description())
            .thenComparing(report -> report.claim().kinds().toString())
            .thenComparing(report -> report.claim().direction())
            .thenComparing(report -> report.claim().causal())
            .thenComparing(report -> report.claim().inBlood())
            .thenComparing(report -> report.claim().inTissue());

    /** Tells whether its study has a name. */
    public boolean named() {
        return !study.isEmpty();
    }

    Report of(Pair other) {
        return new Report(other, study, period, claim);
    }

    /** Sorts reports, and joins those of one study and pair under their earliest date. */
    public static List<Report> merged(Collection<Report> reports) {
        List<Report> merged = new ArrayList<>();
        Map<List<Object>, List<Report>> byPairAndStudy = new HashMap<>();
        for (Report report : reports) {
            (report.named()
                            ? byPairAndStudy.computeIfAbsent(
                                    List.of(report.pair(), report.study()), any -> new ArrayList<>())
                            : merged)
                    .add(report);
        }
        for (List<Report> same : byPairAndStudy.values()) {
            Report first = Collections.min(same, ORDER);
            merged.add(
                    same.size() == 1
                            ? first
                            : new Report(
                                    first.pair(),
                                    first.study(),
                                    first.period(),
                                    Claim.of(same.stream().map(Report::claim).toList())));
        }
        return merged.stream().sorted(ORDER).toList();
    }
}
