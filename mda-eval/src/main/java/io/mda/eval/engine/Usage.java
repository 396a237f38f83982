package io.mda.eval.engine;

import io.mda.api.LeakRisk;
import io.mda.eval.folder.DrewOn;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a piece of work drew on. The engine records this itself, so no plugin has to declare it. */
public final class Usage implements Serializable {
    private final Set<String> similarities = new TreeSet<>();
    private final Set<String> plugins = new TreeSet<>();
    private final Set<String> notes = new TreeSet<>();
    private final Set<String> fixed = new TreeSet<>();
    private final Set<String> unverified = new TreeSet<>();
    private final Set<String> rebuilt = new TreeSet<>();
    private final Set<Cost> costs = new HashSet<>();
    private boolean readAssociations;
    private boolean inflated;
    private long borrowedNanos;

    /** The time of one shared piece of a fold's work. It is its own identity, so each user is charged once. */
    private static final class Cost implements Serializable {
        private final long nanos;

        Cost(long nanos) {
            this.nanos = nanos;
        }
    }

    synchronized void readAssociations() {
        readAssociations = true;
    }

    synchronized boolean dependsOnAssociations() {
        return readAssociations;
    }

    /** Records the use of a fixed matrix, by its {@link FixedInput#key}. */
    synchronized void usedFixed(String key, LeakRisk risk) {
        fixed.add(key);
        inflated |= risk == LeakRisk.FROM_ASSOCIATIONS;
        if (risk == LeakRisk.UNVERIFIED) {
            unverified.add(key);
        }
    }

    synchronized void usedRebuilt(String label) {
        rebuilt.add(label);
    }

    synchronized void usedSimilarity(String label) {
        similarities.add(label);
    }

    synchronized void usedPlugin(String id) {
        plugins.add(id);
    }

    synchronized void note(String sentence) {
        notes.add(sentence);
    }

    /** Takes over what finished, shared work drew on; {@code waited} is how long it took to get that work. */
    synchronized void include(Usage finished, long waited) {
        similarities.addAll(finished.similarities);
        plugins.addAll(finished.plugins);
        notes.addAll(finished.notes);
        fixed.addAll(finished.fixed);
        unverified.addAll(finished.unverified);
        rebuilt.addAll(finished.rebuilt);
        inflated |= finished.inflated;
        borrowedNanos += waited;
        if (finished.readAssociations) {
            readAssociations = true;
            costs.addAll(finished.costs);
        }
    }

    /** Ends the work, which took this long with everything that it waited for. */
    synchronized void finish(long nanos) {
        costs.add(new Cost(Math.max(0, nanos - borrowedNanos)));
    }

    /** Returns the time of the work and of the fold's similarities that it used, whoever computed them. */
    public synchronized double seconds() {
        return costs.stream().mapToLong(cost -> cost.nanos).sum() / 1e9;
    }

    /** Returns the plugins, similarities and matrices that were used, nested ones included, and what was noted. */
    public synchronized DrewOn drewOn() {
        return new DrewOn(
                List.copyOf(plugins),
                List.copyOf(similarities),
                List.copyOf(notes),
                inflated,
                List.copyOf(fixed),
                List.copyOf(unverified),
                List.copyOf(rebuilt));
    }
}
