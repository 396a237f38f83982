package io.mda.eval.plan;

import io.mda.api.Associations;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.SplitFolder;
import io.mda.cache.Digest;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Names the folders of a spec's datasets, protocols, predictors and splits, alike on every system. */
public final class FolderNames {
    private static final int LONGEST = 120;

    private final List<String> datasets;
    private final List<String> protocols;
    private final List<String> contestants;

    /** Takes the names from a spec. */
    public FolderNames(Spec spec) {
        datasets = distinct(spec.datasets().stream().map(SpecItem::name));
        protocols = distinct(spec.protocols().stream().map(SpecItem::name));
        contestants = distinct(spec.contestants().stream().map(Contestant::name));
    }

    private static List<String> distinct(Stream<String> names) {
        Set<String> taken = new HashSet<>();
        List<String> folders = new ArrayList<>();
        for (String name : names.toList()) {
            String safe = name.replaceAll("[^A-Za-z0-9._=-]+|^\\.|\\.$", "_");
            StringBuilder folder = new StringBuilder(safe.substring(0, Math.min(safe.length(), LONGEST)));
            while (!taken.add(folder.toString().toLowerCase(Locale.ROOT))) {
                folder.append('_');
            }
            folders.add(folder.toString());
        }
        return folders;
    }

    /** Returns {@code PREDICTOR/DATASET/PROTOCOL/REPEAT-FOLD}. */
    public String path(Task task, int contestant) {
        return contestants.get(contestant) + "/" + folder(task, "").path();
    }

    SplitFolder folder(Task task, String trainingId) {
        return new SplitFolder(
                datasets.get(task.dataset()),
                protocols.get(task.protocol()),
                task.split().repeat() + "-" + task.split().fold(),
                trainingId);
    }

    /** Users' exports carry this checksum, so it takes nothing of mda's version and must never be computed otherwise. */
    static String trainingId(Associations training) {
        Digest digest = new Digest();
        for (Side side : Side.values()) {
            digest.add(training.size(side));
            training.entities(side).names().forEach(digest::add);
        }
        digest.add(training.pairs().size());
        training.pairs().forEach(pair -> digest.add(pair.disease()).add(pair.mirna()));
        for (Report report : training.reports()) {
            digest.add(report.pair().disease())
                    .add(report.pair().mirna())
                    .add(report.study())
                    .add(Double.doubleToLongBits(report.period().from()))
                    .add(Double.doubleToLongBits(end(report.period())));
        }
        return digest.add(Double.doubleToLongBits(training.cutOff().orElse(Double.NaN)))
                .hex()
                .substring(0, 20);
    }

    /** A year or a month counts by its start alone, as it does in the exports that users already have. */
    private static double end(Period period) {
        return period.until() - period.from() <= 1 ? period.from() : period.until();
    }
}
