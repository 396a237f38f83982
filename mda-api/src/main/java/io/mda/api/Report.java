package io.mda.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
        List<Report> sorted = new ArrayList<>(reports);
        sorted.sort(ORDER);
        List<Report> merged = new ArrayList<>(sorted.size());
        int start = 0;
        for (int end = 1; end <= sorted.size(); end++) {
            if (end == sorted.size() || !sorted.get(end).pair.equals(sorted.get(start).pair)) {
                List<Report> ofPair = sorted.subList(start, end);
                merged.addAll(ofPair.size() == 1 ? ofPair : oneForEachStudy(ofPair));
                start = end;
            }
        }
        return List.copyOf(merged);
    }

    /** Takes one pair's sorted reports. */
    private static List<Report> oneForEachStudy(List<Report> reports) {
        Map<String, List<Report>> byStudy = reports.stream().collect(Collectors.groupingBy(Report::study));
        List<Report> kept = new ArrayList<>();
        for (Report report : reports) {
            List<Report> same = byStudy.getOrDefault(report.study, List.of());
            if (same.size() == 1 || !report.named()) {
                kept.add(report);
            } else if (byStudy.remove(report.study) != null) {
                kept.add(new Report(
                        report.pair,
                        report.study,
                        report.period,
                        Claim.of(same.stream().map(Report::claim).toList())));
            }
        }
        return kept;
    }
}
