package io.mda.eval.predict;

import io.mda.api.Claim;
import io.mda.api.Period;
import io.mda.api.Report;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A known pair, with the reports behind it.
 *
 * @param reports the latest first; none where the data names no study and no date
 * @param subtypes those of the disease for which the pair is reported, the best studied first
 */
public record Support(String disease, String mirna, List<Report> reports, List<String> subtypes) {
    static final Comparator<Support> BEST_FIRST = Comparator.<Support>comparingInt(
                    support -> -support.reports().size())
            .thenComparing(Support::causal, Comparator.reverseOrder())
            .thenComparingInt(support -> -support.studies().size());

    /** Sorts the reports. */
    public Support {
        reports = reports.stream()
                .sorted(Comparator.comparingDouble(report -> -report.period().year()))
                .toList();
    }

    /** Returns the ids of the studies that have one, such as PMIDs. */
    public List<String> studies() {
        return reports.stream().filter(Report::named).map(Report::study).toList();
    }

    /** Returns the dates that are known, the latest first. */
    public List<Period> periods() {
        return reports.stream().map(Report::period).filter(Period::known).toList();
    }

    /** Tells whether any study shows a cause. The answer is no only if every report has been assessed. */
    public Claim.Causal causal() {
        Set<Claim.Causal> verdicts =
                reports.stream().map(report -> report.claim().causal()).collect(Collectors.toSet());
        if (verdicts.contains(Claim.Causal.YES)) {
            return Claim.Causal.YES;
        }
        return verdicts.equals(Set.of(Claim.Causal.NO)) ? Claim.Causal.NO : Claim.Causal.UNSTATED;
    }

    /** Returns the kinds of evidence. */
    public List<String> kinds() {
        return reports.stream()
                .flatMap(report -> report.claim().kinds().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Counts the reports by one of their directions, such as {@link Claim#inBlood}. */
    public Map<Claim.Direction, Long> directions(Function<Claim, Claim.Direction> which) {
        return reports.stream()
                .map(report -> which.apply(report.claim()))
                .filter(direction -> direction != Claim.Direction.UNSTATED)
                .collect(Collectors.groupingBy(direction -> direction, TreeMap::new, Collectors.counting()));
    }

    /** Counts the reports of a higher level in tissue or of a promoting role, less the opposite ones. A level in blood does not count, since it often moves against the tissue's. */
    public static int lean(List<Report> reports) {
        int lean = 0;
        for (Report report : reports) {
            lean += Integer.signum(level(report.claim()) + role(report.claim()));
        }
        return lean;
    }

    private static int level(Claim claim) {
        return switch (claim.inBlood() == Claim.Direction.UNSTATED ? claim.direction() : claim.inTissue()) {
            case UP -> 1;
            case DOWN -> -1;
            case MIXED, UNSTATED -> 0;
        };
    }

    /** These are HMDD's words. A miRNA promotes a disease if more of it promotes the disease, or less of it suppresses it. */
    private static int role(Claim claim) {
        return claim.kinds().stream()
                .mapToInt(kind -> switch (kind) {
                    case "genetics overexpression promote", "genetics knock down suppress" -> 1;
                    case "genetics overexpression suppress", "genetics knock down promote" -> -1;
                    default -> 0;
                })
                .sum();
    }
}
