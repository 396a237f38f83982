package io.mda.command;

import io.mda.cache.Digest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Sets a run's programs beside those of the folder's latest run that had any, which {@code programs.json} records.
 *
 * <p>No hash shows an edit to a program without {@code watch}, so a random mark stands for the version of its code, and
 * is hashed into the keys of its fits. Each run draws a new mark; a resumed run takes over the latest run's. Older marks
 * are forgotten, and with them the fits of older code.
 */
public final class ProgramHistory {
    private final Map<Integer, PlannedProgram> planned;
    private final List<ProgramRecord> latest;
    private final Map<Integer, ProgramRecord> present = new TreeMap<>();

    /**
     * A contestant of this run that runs a program.
     *
     * @param listedAs the name in the spec, which the points of a sweep share
     * @param key the hash of its parameters and known files
     */
    public record PlannedProgram(String name, String listedAs, String key, ProgramFiles files) {}

    /**
     * What a run folder keeps of such a contestant.
     *
     * @param mark empty where the files hold all of its code
     * @param files their checksums, to tell the user which has changed
     */
    public record ProgramRecord(String name, String key, String mark, Map<String, String> files) {}

    /** Takes this run's programs, by their contestants' places in the spec, and the latest run's. */
    public ProgramHistory(Map<Integer, PlannedProgram> planned, List<ProgramRecord> latest, boolean resume) {
        this.planned = planned;
        this.latest = latest;
        String fresh = UUID.randomUUID().toString();
        planned.forEach((contestant, program) -> {
            String mark = latestWith(program.key())
                    .filter(any -> resume)
                    .map(ProgramRecord::mark)
                    .orElse(fresh);
            ProgramFiles files = program.files();
            present.put(
                    contestant,
                    new ProgramRecord(
                            program.name(), program.key(), files.holdAllCode() ? "" : mark, files.checksums()));
        });
    }

    /** Returns what the next run is to find. */
    public List<ProgramRecord> records() {
        return List.copyOf(present.values());
    }

    private Optional<ProgramRecord> latestWith(String key) {
        return latest.stream().filter(entry -> entry.key().equals(key)).findFirst();
    }

    /** Returns the key to store a fit under, given the plan's. */
    public String key(int contestant, String plannedKey) {
        ProgramRecord entry = present.get(contestant);
        return entry == null
                ? plannedKey
                : new Digest().add(plannedKey).add(entry.mark()).hex();
    }

    /** Tells whether some program's fits will be reused only by a run that is told to resume. */
    public boolean needsResume() {
        return present.values().stream().anyMatch(program -> !program.mark().isEmpty());
    }

    /** Says why programs among these contestants are fitted again, or will be next time: one line for each reason. */
    public List<String> explain(Collection<Integer> unstored) {
        Map<String, Set<String>> namesByReason = new LinkedHashMap<>();
        Set<String> unwatched = new LinkedHashSet<>();
        present.forEach((place, entry) -> {
            if (!unstored.contains(place)) {
                return;
            }
            String name = Objects.requireNonNull(planned.get(place)).listedAs();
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
