package io.mda.eval.run;

import io.mda.cache.Digest;
import io.mda.eval.folder.Manifest;
import io.mda.eval.plan.Plan;
import io.mda.spec.ProgramFiles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sets a run's programs beside those of the folder's latest run that had any, which {@code programs.json} records.
 *
 * <p>No hash shows an edit to a program without {@code watch}, so a random mark stands for the version of its code, and
 * is hashed into the keys of its fits. Each run draws a new mark; a resumed run takes over the latest run's. Older marks
 * are forgotten, and with them the fits of older code.
 */
final class ProgramHistory {
    private static final String FILE = "programs.json";

    private final Plan plan;
    private final List<ProgramRecord> latest;
    private final Map<Integer, ProgramRecord> present = new TreeMap<>();

    /** The file's format. */
    record StoredHistory(int format, List<ProgramRecord> programs) {}

    /**
     * One contestant that runs a program.
     *
     * @param key the hash of its parameters and known files
     * @param mark empty where the files hold all of its code
     * @param files their checksums, to tell the user which has changed
     */
    record ProgramRecord(String name, String key, String mark, Map<String, String> files) {}

    /** Records this run as the latest. That comes before any fit, so a run stopped at once cannot resume an older one. */
    static ProgramHistory begin(Plan plan, RunFolder folder, boolean resume) {
        ProgramHistory history = new ProgramHistory(plan, read(folder), resume);
        if (!history.present.isEmpty()) {
            StoredHistory stored = new StoredHistory(Manifest.FORMAT, List.copyOf(history.present.values()));
            folder.write(FILE, out -> out.write(JsonMapper.shared().writeValueAsBytes(stored)));
        }
        return history;
    }

    private ProgramHistory(Plan plan, List<ProgramRecord> latest, boolean resume) {
        this.plan = plan;
        this.latest = latest;
        String fresh = UUID.randomUUID().toString();
        plan.job().programs().forEach((contestant, files) -> {
            String key = plan.programKey(contestant);
            String mark = latestWith(key)
                    .filter(any -> resume)
                    .map(ProgramRecord::mark)
                    .orElse(fresh);
            String name = plan.contestants().get(contestant).name();
            present.put(contestant, new ProgramRecord(name, key, files.holdAllCode() ? "" : mark, files.checksums()));
        });
    }

    private static List<ProgramRecord> read(RunFolder folder) {
        try {
            return JsonMapper.shared()
                    .readValue(folder.path().resolve(FILE), StoredHistory.class)
                    .programs();
        } catch (JacksonException missingOrDamaged) {
            return List.of();
        }
    }

    private Optional<ProgramRecord> latestWith(String key) {
        return latest.stream().filter(entry -> entry.key().equals(key)).findFirst();
    }

    /** Returns the key to store a fit under, given the plan's. */
    String key(int contestant, String planned) {
        ProgramRecord entry = present.get(contestant);
        return entry == null
                ? planned
                : new Digest().add(planned).add(entry.mark()).hex();
    }

    /** Tells whether some program's fits will be reused only by a run that is told to resume. */
    boolean needsResume() {
        return !plan.job().programs().values().stream().allMatch(ProgramFiles::holdAllCode);
    }

    /** Says why programs among these contestants are fitted again, or will be next time: one line for each reason. */
    List<String> explain(Collection<Integer> unstored) {
        Map<String, Set<String>> namesByReason = new LinkedHashMap<>();
        Set<String> unwatched = new LinkedHashSet<>();
        present.forEach((place, entry) -> {
            if (!unstored.contains(place)) {
                return;
            }
            String name = plan.contestants().get(place).listedAs();
            Optional<String> reason = reason(entry);
            if (reason.isPresent()) {
                namesByReason
                        .computeIfAbsent(reason.get(), any -> new LinkedHashSet<>())
                        .add(name);
            } else if (!entry.mark().isEmpty()) {
                unwatched.add(name);
            }
        });
        List<String> lines = new ArrayList<>();
        namesByReason.forEach((reason, names) ->
                lines.add("Earlier fits of " + String.join(", ", names) + " are not reused: " + reason));
        if (!unwatched.isEmpty()) {
            lines.add("There is no 'watch' for " + String.join(", ", unwatched) + ", so mda may miss an edit to the"
                    + " code during this run, and only --resume will reuse these fits.");
        }
        return lines;
    }

    private Optional<String> reason(ProgramRecord now) {
        Optional<ProgramRecord> same = latestWith(now.key());
        if (same.isPresent()) {
            return same.filter(before -> !before.mark().equals(now.mark()))
                    .map(any -> "mda cannot tell whether the code has changed. Name its files and folders under"
                            + " 'watch', as in watch: [.], or next time add --resume if it has not.");
        }
        return latest.stream()
                .filter(before -> before.name().equals(now.name()))
                .findFirst()
                .map(before -> !before.mark().isEmpty() && now.mark().isEmpty()
                        ? "they were made without 'watch'."
                        : difference(before.files(), now.files()));
    }

    private static String difference(Map<String, String> before, Map<String, String> now) {
        Set<String> files = new TreeSet<>(before.keySet());
        files.addAll(now.keySet());
        files.removeIf(file -> before.getOrDefault(file, "").equals(now.get(file)));
        if (files.isEmpty()) {
            return "the spec has changed its keys since the last run.";
        }
        String first = files.iterator().next();
        String how = before.containsKey(first) ? now.containsKey(first) ? "has changed" : "is gone" : "is new";
        return first + " " + how + " since the last run"
                + (files.size() > 1 ? ", and " + (files.size() - 1) + " more of its files differ" : "")
                + ". If the program does not read it, keep it out of what 'run', 'files' and 'watch' name.";
    }
}
