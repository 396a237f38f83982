package io.mda.testkit;

import static io.mda.testkit.Faulty.assertCaught;

import io.mda.api.About;
import io.mda.api.Candidates;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.NoParameters;
import io.mda.api.Pair;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.Split;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ProtocolChecksTest extends ProtocolConformance {
    ProtocolChecksTest() {
        super(new Sound());
    }

    public static final class Sound implements Protocol<NoParameters> {
        @Override
        public About about() {
            return About.of("sound-protocol", "Holds out five pairs in a row.");
        }

        @Override
        public List<Split> split(Dataset dataset, NoParameters none, Context context) {
            List<Pair> pairs = dataset.associations().pairs();
            if (pairs.size() <= 5) {
                throw new InputException("It needs six pairs.");
            }
            int first = context.random(1).nextInt(pairs.size() - 5);
            return List.of(new Split(1, 1, pairs.subList(first, first + 5)));
        }
    }

    private record Giving(Function<List<Pair>, List<Split>> splits)
            implements Protocol<NoParameters>, Faulty<NoParameters> {
        @Override
        public List<Split> split(Dataset dataset, NoParameters none, Context context) {
            return splits.apply(dataset.associations().pairs());
        }
    }

    private static ProtocolConformance giving(Function<List<Pair>, List<Split>> splits) {
        return new ProtocolConformance(new Giving(splits)) {};
    }

    private static void assertUnusable(String message, Split... splits) {
        assertCaught(giving(pairs -> List.of(splits))::givesSplitsThatCanBeEvaluated, message);
    }

    @Test
    void splitsThatCannotBeEvaluatedAreCaught() {
        List<Pair> one = List.of(new Pair(0, 0));
        assertUnusable("the splits");
        assertUnusable("duplicate", new Split(1, 1, one), new Split(1, 1, one));
        assertUnusable("counted from 1", new Split(1, 0, one));
        assertUnusable("held-out pairs", new Split(1, 1, List.of()));
        assertUnusable("inside the dataset", new Split(1, 1, List.of(new Pair(30, 0))));
        assertUnusable(
                "training pairs", new Split(1, 1, dataset().associations().pairs()));
        assertUnusable("has a candidate", new Split(1, 1, one, Candidates.within(Side.MIRNA, 31, List.of())));
    }

    @Test
    void anEmptyFoldOnTinyDataIsCaught() {
        ProtocolConformance checks = giving(pairs -> List.of(new Split(1, 1, pairs.subList(0, pairs.size() / 5))));
        checks.givesSplitsThatCanBeEvaluated();
        assertCaught(checks::splitsOrRefusesAwkwardData, "held-out pairs");
    }

    @Test
    void aCallCounterIsCaught() {
        AtomicInteger calls = new AtomicInteger();
        assertCaught(
                giving(pairs -> List.of(new Split(1, 1, List.of(pairs.get(calls.getAndIncrement())))))::isDeterministic,
                "another result");
    }
}
