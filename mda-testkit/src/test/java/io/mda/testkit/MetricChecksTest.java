package io.mda.testkit;

import static io.mda.testkit.Faulty.assertCaught;

import io.mda.api.About;
import io.mda.api.Metric;
import io.mda.api.Metric.Term;
import io.mda.api.NoParameters;
import io.mda.api.RankedPair;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class MetricChecksTest extends MetricConformance {
    MetricChecksTest() {
        super(new Sound());
    }

    public static final class Sound implements Metric<NoParameters> {
        @Override
        public About about() {
            return About.of("sound-metric", "The reciprocal rank.");
        }

        @Override
        public List<Term> terms(List<RankedPair> heldOut, NoParameters none) {
            return each(heldOut, ranked -> 1.0 / (1 + ranked.overall().above()));
        }
    }

    private record Giving(Function<List<RankedPair>, List<Term>> terms)
            implements Metric<NoParameters>, Faulty<NoParameters> {
        @Override
        public List<Term> terms(List<RankedPair> heldOut, NoParameters none) {
            return terms.apply(heldOut);
        }
    }

    private static List<Term> each(List<RankedPair> heldOut, ToDoubleFunction<RankedPair> value) {
        return heldOut.stream()
                .map(ranked -> new Term(ranked.pair().disease(), value.applyAsDouble(ranked)))
                .toList();
    }

    private static MetricConformance giving(Function<List<RankedPair>, List<Term>> terms) {
        return new MetricConformance(new Giving(terms)) {};
    }

    @Test
    void lowerIsBetterAndNeverDefinedAreCaught() {
        assertCaught(
                giving(pairs -> each(pairs, it -> it.overall().above()))::prefersThePerfectRankingToTheWorst,
                "perfect ranking");
        assertCaught(giving(pairs -> List.of())::prefersThePerfectRankingToTheWorst, "ordinary fit");
    }

    @Test
    void aShareOfNoCandidatesIsCaught() {
        MetricConformance checks = giving(pairs -> each(pairs, it -> it.warm().share()));
        checks.prefersThePerfectRankingToTheWorst();
        assertCaught(checks::copesWithGroupsThatHaveNoCandidate, "undefined");
    }

    @Test
    void dependingOnTheOrderIsCaught() {
        assertCaught(
                giving(pairs -> each(pairs.subList(0, 5), RankedPair::score))::ignoresTheOrderOfThePairs, "shuffled");
    }

    @Test
    void sortingTheInputIsCaught() {
        MetricConformance checks = giving(pairs -> {
            pairs.sort(Comparator.comparingDouble(RankedPair::score));
            return each(pairs, RankedPair::score);
        });
        assertCaught(checks::isDeterministic, "Sort a copy");
    }

    @Test
    void aTermOfNoHeldOutDiseaseIsCaught() {
        assertCaught(giving(pairs -> List.of(new Term(-1, 1)))::isDeterministic, "diseases that a term may name");
    }
}
