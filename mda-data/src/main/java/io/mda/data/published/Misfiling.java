package io.mda.data.published;

import io.mda.api.Entity;
import io.mda.names.MirnaNames;
import io.mda.names.Spelling;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * HMDD v4.0 has dropped the leading 3 of some miRNAs' names, so that papers on miR-320a are filed under mir-20a. The miRNAs that
 * this befell are told from their counts: they have far fewer rows in v4.0 than their rows in v3.2 would lead one to expect.
 */
final class Misfiling {
    /** The names from mir-30 to mir-39, and from mir-300 to mir-334. Those from mir-335 on are whole. */
    private static final Pattern MAY_LOSE =
            Pattern.compile("hsa-mir-3(?=(?:\\d|[0-2]\\d|3[0-4])(?!\\d))0*(\\d*[a-z]*)");

    /** A name like miR-320a in a paper's sentence. */
    private static final Pattern MENTION =
            Pattern.compile("(?i)\\b(?:mir|mirna|microrna)[- ]?(\\d+[a-z]?)(?![a-z\\d])");

    /** A miRNA has lost its papers if it has less than this share of the rows that it is expected to have. */
    private static final double SHARE_LEFT = 0.2;

    /** Fewer rows than this may be missing by chance. */
    private static final double FEWEST_EXPECTED = 7;

    private final Set<String> lost = new TreeSet<>();

    /** Takes the precursor of each row of the two releases. */
    Misfiling(List<String> earlier, List<String> later) {
        Map<String, Long> now = counts(later);
        counts(earlier).forEach((mirna, rows) -> {
            double expected = (double) rows * later.size() / earlier.size();
            if (MAY_LOSE.matcher(mirna).matches()
                    && expected >= FEWEST_EXPECTED
                    && now.getOrDefault(mirna, 0L) < SHARE_LEFT * expected) {
                lost.add(mirna);
            }
        });
    }

    private static Map<String, Long> counts(List<String> mirnas) {
        return mirnas.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    }

    /** Returns the name that a precursor has without its leading 3, if it has one. */
    private static Optional<String> maimed(String precursor) {
        return Optional.of(MAY_LOSE.matcher(precursor))
                .filter(Matcher::matches)
                .map(name -> "hsa-mir-" + name.group(1));
    }

    /** Returns the miRNA that a row is about: the one that it is filed under, unless its description names only one that lost its 3. */
    static String refiled(String mirna, String description) {
        String filed = MirnaNames.precursorKey(mirna);
        List<String> named = MENTION.matcher(Spelling.tidy(description))
                .results()
                .map(mention -> "hsa-mir-" + mention.group(1).toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        List<String> meant = named.stream()
                .filter(name -> maimed(name).equals(Optional.of(filed)))
                .toList();
        return meant.size() == 1 && !named.contains(filed) ? meant.get(0) : mirna;
    }

    /** Marks a miRNA that has lost its papers, or gained those of others. */
    Entity marked(Entity mirna) {
        List<String> holds = lost.stream()
                .filter(name -> maimed(name).equals(Optional.of(mirna.name())))
                .toList();
        boolean hasLost = lost.contains(mirna.name());
        return !hasLost && holds.isEmpty()
                ? mirna
                : mirna.with(Entity.MISFILED_FROM, List.of(Integer.toString(HmddV4.SPAN.firstYear())))
                        .with(Entity.REPORTS_LOST_BY, hasLost ? List.of(HmddV4.NAME) : List.of())
                        .with(Entity.HOLDS_REPORTS_OF, holds);
    }

    /** Says which miRNAs have lost their papers, if any has. */
    List<String> notes() {
        return lost.isEmpty()
                ? List.of()
                : List.of(
                        "v4.0 has dropped the leading 3 of some names, so that it files the papers on miR-320a under mir-20a. "
                                + Phrases.count(lost.size(), "miRNA") + " lost their papers since 2019: "
                                + String.join(", ", lost) + ".");
    }
}
