package io.mda.eval.run;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.command.SplitFolder;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.guard.Memory;
import io.mda.eval.plan.FolderNames;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.eval.plan.Trial;
import java.nio.file.Files;
import java.util.stream.Stream;

/**
 * Shows stored fits' scores and logs under the names of their predictors and splits. Like the tables, they are drawn from
 * the store, so none is left over from other parameters or data.
 */
final class NamedFiles {
    private static final long MOST_BYTES = 20L << 30;
    private static final int BYTES_A_SCORE = 20;

    private final Plan plan;
    private final RunFolder folder;
    private final FitStore store;
    private final FolderNames names;

    NamedFiles(Plan plan, RunFolder folder, FitStore store) {
        this.plan = plan;
        this.folder = folder;
        this.store = store;
        this.names = new FolderNames(plan.spec());
    }

    static void requireRoomForScores(Plan plan) {
        long bytes = 0;
        for (Trial trial : plan.trials()) {
            Associations known = plan.datasets().get(trial.dataset()).associations();
            bytes += (long) BYTES_A_SCORE
                    * known.diseases()
                    * known.mirnas()
                    * trial.splits().size()
                    * plan.contestants().size();
        }
        if (bytes > MOST_BYTES) {
            throw new InputException("--keep-scores would write about " + Memory.show(bytes) + ", past the limit of "
                    + Memory.show(MOST_BYTES) + ". Use fewer splits or predictors.");
        }
    }

    /** Tells whether earlier runs left any. Most run folders have none, and are spared the search. */
    boolean any() {
        return Stream.of("scores", "logs").map(folder.path()::resolve).anyMatch(Files::exists);
    }

    void show(Task task, int contestant, String key) {
        if (task.leaked()) {
            return;
        }
        String path = names.path(task, contestant);
        String log = "logs/" + path + ".log";
        store.beside(key, FitStore.LOG).ifPresentOrElse(file -> folder.link(log, file), () -> folder.delete(log));
        String scores = "scores/" + path + "/";
        folder.delete(scores + "scores.tsv");
        SplitFolder.markersIn(folder.path().resolve(scores)).forEach(marker -> folder.delete(scores + marker));
        SplitFolder.unverifiedIn(folder.path().resolve(scores))
                .forEach(input -> folder.delete(scores + SplitFolder.unverifiedMarker(input)));
        store.beside(key, FitStore.SCORES).ifPresent(file -> {
            DrewOn sources = store.find(key).orElseThrow().sources();
            sources.unverified()
                    .forEach(input -> folder.write(scores + SplitFolder.unverifiedMarker(input), out -> {}));
            folder.link(scores + "scores.tsv", file);
            // Read back as 'scores', inflated ones would lose their mark.
            if (!sources.inflated()) {
                folder.write(scores + plan.folder(task).marker(), out -> {});
            }
        });
    }
}
