package io.mda.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How one case compares with what it was before.
 *
 * @param ratio its time over the earlier one; empty if either is untimed
 * @param worseFigures a phrase for each steady figure that is worse
 * @param threshold the share by which the time may grow
 */
record Judgement(Optional<Timing> ratio, List<String> worseFigures, double threshold) {
    static final String NOISY = "too noisy";

    static Judgement of(Measurement before, Measurement now, Request.Yardstick yardstick) {
        boolean paired = yardstick.versus().isPresent();
        Optional<Timing> ratio = Math.min(before.forks().size(), now.forks().size()) < (paired ? 2 : 1)
                ? Optional.empty()
                : Optional.of(
                        paired
                                ? Timing.overPaired(now.forks(), before.forks())
                                : Timing.overStored(now.forks(), before.forks()));
        return new Judgement(
                ratio,
                Steady.regressions(before.steady(), now.steady(), yardstick.steadyThreshold()),
                yardstick.timeThreshold());
    }

    /** Tells whether the time is past the threshold, by estimate; more forks may yet clear it. */
    boolean suspect() {
        return ratio.filter(time -> time.value() > 1 + threshold).isPresent();
    }

    /** Slower means an estimate past the threshold, with all of its interval past half the threshold. */
    boolean slower() {
        return suspect() && ratio.orElseThrow().low() > 1 + threshold / 2;
    }

    /** Faster takes as much evidence as slower. */
    boolean faster() {
        return ratio.filter(time -> time.value() < 1 / (1 + threshold) && time.high() < 1 / (1 + threshold / 2))
                .isPresent();
    }

    /** Tells whether the time can be neither blamed nor cleared. To be cleared, its interval must end below twice the threshold. */
    boolean noisy() {
        return !slower()
                && (suspect()
                        || ratio.filter(time -> time.high() > 1 + 2 * threshold).isPresent());
    }

    /** Tells whether more forks would change nothing of weight: it is slower, or all its interval is within the threshold. */
    boolean settled() {
        return slower() || ratio.filter(time -> time.high() < 1 + threshold).isPresent();
    }

    /** Returns the smallest slowdown that an interval of this width calls a regression, as a share. */
    Optional<Double> detectable() {
        return ratio.map(time -> Math.max(threshold, (1 + threshold / 2) * Math.exp(time.margin()) - 1));
    }

    List<String> regressions() {
        List<String> found = new ArrayList<>(worseFigures);
        if (slower()) {
            found.add(
                    0,
                    String.format(
                            Locale.ROOT,
                            "%.2f times as slow",
                            ratio.orElseThrow().value()));
        }
        return found;
    }

    String word() {
        if (!regressions().isEmpty()) {
            return "REGRESSION";
        }
        return noisy() ? NOISY : faster() ? "faster" : "ok";
    }
}
