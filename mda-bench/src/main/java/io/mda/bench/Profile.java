package io.mda.bench;

import io.mda.linalg.Backend;
import java.util.List;

/** How much is measured, and for how long. */
public enum Profile {
    /** One small size on the default back end. */
    QUICK(400, 1.0, 0.4, 100),
    /** Two sizes on both back ends, with a longer warm-up. */
    FULL(1000, 4.0, 2.0, 600);

    private static final int FORKS = 3;
    private static final int QUICK_FORKS_IN_ALL = 18;

    private final int productOrder;
    private final double warmSeconds;
    private final double measureSeconds;

    /** Under --versus, no round of a case starts that would end later than this. */
    final double secondsACase;

    Profile(int productOrder, double warmSeconds, double measureSeconds, double secondsACase) {
        this.secondsACase = secondsACase;
        this.productOrder = productOrder;
        this.warmSeconds = warmSeconds;
        this.measureSeconds = measureSeconds;
    }

    List<String> data() {
        return this == QUICK ? List.of("100x120") : List.of("100x120", "383x495");
    }

    List<Backend> backends() {
        return this == QUICK ? List.of(Backend.preferred()) : allBackends();
    }

    static List<Backend> allBackends() {
        return Backend.preferred() == Backend.OPENBLAS ? List.of(Backend.values()) : List.of(Backend.OJALGO);
    }

    String productData() {
        return productOrder + "x" + productOrder;
    }

    /** Returns the forks for each of this many cases; a short quick run can afford as many as a full one. */
    int forks(int cases) {
        return this == FULL ? FORKS : Math.max(1, Math.min(FORKS, QUICK_FORKS_IN_ALL / Math.max(1, cases)));
    }

    /** Returns the effort of a JVM that is timed by itself. */
    Timer.Effort alone() {
        return new Timer.Effort(warmSeconds, measureSeconds, 25);
    }

    /** Returns the effort of each of two JVMs that take turns. They look for a smaller change, and so take more samples. */
    Timer.Effort inTurn() {
        return new Timer.Effort(warmSeconds, 2 * measureSeconds, 100);
    }
}
