package io.mda.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Decides how many JVMs time each case, and in which order. It adds their samples to the measurements. */
record Rounds(
        BeforeAndAfter table,
        Profile profile,
        Consumer<String> progress,
        BiFunction<List<CaseJob>, Timer.Effort, List<Timing.Fork>> timer) {
    /** A slow time against a baseline counts only once this many JVMs have shown it. */
    private static final int FORKS_TO_CONFIRM = 3;

    /** Where the interval is still too wide to tell, forks are added up to this many. */
    private static final int MOST_FORKS = 7;

    /** Fewer rounds in turn may agree by chance. */
    private static final int ROUNDS_TO_SETTLE = 5;

    /** A case that is too slow for its time gets so many all the same. */
    private static final int FEWEST_ROUNDS = 3;

    /**
     * Forks go round the cases in turn, so that a spell of noise falls on one fork of each, not on all of one.
     * Returns the cases that failed, which are not tried again.
     */
    Map<Case, Timer.TimingFailure> alone(List<Case> cases, Function<Case, CaseJob> jobs) {
        Map<Case, Timer.TimingFailure> failed = new LinkedHashMap<>();
        int planned = profile.forks(cases.size());
        for (int round = 1; round <= MOST_FORKS; round++) {
            List<Case> due = new ArrayList<>();
            for (Case measured : cases) {
                Optional<Judgement> suspect = table.verdict(measured).filter(Judgement::suspect);
                if (round <= planned
                        || (suspect.isPresent()
                                && (round <= FORKS_TO_CONFIRM || !suspect.get().slower()))) {
                    due.add(measured);
                }
            }
            due.removeAll(failed.keySet());
            for (Case measured : due) {
                progress.accept((round <= planned ? "Timing " : "Confirming ") + measured + ", "
                        + (due.indexOf(measured) + 1) + " of " + due.size() + " in round " + round);
                try {
                    Timing.Fork fork = timer.apply(List.of(jobs.apply(measured)), profile.alone())
                            .get(0);
                    table.now().computeIfPresent(measured, (key, so) -> so.with(fork));
                } catch (Timer.TimingFailure e) {
                    failed.put(measured, e);
                }
            }
        }
        return failed;
    }

    /** Times the old and the new build in pairs of JVMs, until the verdict is settled or the case's time is up. */
    void inTurn(Case measured, CaseJob before, CaseJob now) {
        long start = System.nanoTime();
        for (int round = 1; ; round++) {
            progress.accept("Timing old and new " + measured + ", round " + round);
            // The two change places, in case it matters which goes first.
            boolean oldFirst = round % 2 == 1;
            List<Timing.Fork> forks =
                    timer.apply(oldFirst ? List.of(before, now) : List.of(now, before), profile.inTurn());
            table.before().computeIfPresent(measured, (key, so) -> so.with(forks.get(oldFirst ? 0 : 1)));
            table.now().computeIfPresent(measured, (key, so) -> so.with(forks.get(oldFirst ? 1 : 0)));
            boolean timeIsUp = (System.nanoTime() - start) / 1e9 * (round + 1) / round > profile.secondsACase;
            if ((round >= FEWEST_ROUNDS && timeIsUp)
                    || (round >= ROUNDS_TO_SETTLE
                            && table.verdict(measured).orElseThrow().settled())) {
                return;
            }
        }
    }
}
