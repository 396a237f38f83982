package io.mda.eval.plan;

import io.mda.api.Split;
import io.mda.command.SplitFolder;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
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
        return names.map(name -> free(name.replaceAll("[^A-Za-z0-9._=-]+|^\\.|\\.$", "_"), taken))
                .toList();
    }

    /** Shortens a file's name, and makes it differ by more than letter case from those that are taken. It is then taken too. */
    public static String free(String wanted, Set<String> taken) {
        StringBuilder name = new StringBuilder(wanted.substring(0, Math.min(wanted.length(), LONGEST)));
        while (!taken.add(name.toString().toLowerCase(Locale.ROOT))) {
            name.append('_');
        }
        return name.toString();
    }

    /** Returns {@code PREDICTOR/DATASET/PROTOCOL/REPEAT-FOLD}. */
    public String path(Task task, int contestant) {
        return contestants.get(contestant) + "/"
                + folder(task.dataset(), task.protocol(), task.split(), "").path();
    }

    SplitFolder folder(int dataset, int protocol, Split split, String trainingId) {
        return new SplitFolder(
                datasets.get(dataset), protocols.get(protocol), split.repeat() + "-" + split.fold(), trainingId);
    }
}
