package io.mda.eval.engine;

import io.mda.api.LeakRisk;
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

    /** Returns the similarities used, nested ones included, like {@code disease gip}. */
    public synchronized List<String> similarities() {
        return List.copyOf(similarities);
    }

    /** Returns the ids of the plugins that ran. */
    public synchronized List<String> plugins() {
        return List.copyOf(plugins);
    }

    /** Returns what the plugins and the engine noted. */
    public synchronized List<String> notes() {
        return List.copyOf(notes);
    }

    /** Tells whether a fixed matrix computed from associations was used. */
    public synchronized boolean inflated() {
        return inflated;
    }

    /** Returns the {@linkplain FixedInput#key keys} of the fixed matrices that were used. */
    public synchronized List<String> fixed() {
        return List.copyOf(fixed);
    }

    /** Returns the keys of those of them that are unverified. */
    public synchronized List<String> unverified() {
        return List.copyOf(unverified);
    }

    /** Returns the similarities that were computed from the training pairs. */
    public synchronized List<String> rebuilt() {
        return List.copyOf(rebuilt);
    }
}
