package io.mda.data.synthetic;

import io.mda.api.Pair;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Draws pairs without replacement, as a race: each cell is discovered after an exponential wait whose rate is the two
 * popularities times the groups' affinity. Every entity keeps its first discovery, and the earliest of the rest follow.
 */
final class PairDraw {
    /** By {@link Population#closeness}. */
    private static final double[] AFFINITY = {1, 6, 18};

    private record Discovery(double time, Pair pair) {}

    private PairDraw() {}

    static Set<Pair> draw(Population diseases, Population mirnas, int count, SplittableRandom random) {
        Comparator<Discovery> byTime = Comparator.comparingDouble(Discovery::time);
        Discovery never = new Discovery(Double.POSITIVE_INFINITY, new Pair(0, 0));
        Discovery[] firstOfDisease = new Discovery[diseases.size()];
        Discovery[] firstOfMirna = new Discovery[mirnas.size()];
        Arrays.fill(firstOfDisease, never);
        Arrays.fill(firstOfMirna, never);
        PriorityQueue<Discovery> earliest = new PriorityQueue<>(byTime.reversed());
        double cutoff = Double.POSITIVE_INFINITY;
        for (int d = 0; d < diseases.size(); d++) {
            for (int m = 0; m < mirnas.size(); m++) {
                double rate = diseases.popularity()[d]
                        * mirnas.popularity()[m]
                        * AFFINITY[Population.closeness(diseases.groups()[d], mirnas.groups()[m])];
                double uniform = random.nextDouble();
                // -ln(1 - u) >= u, which rules most cells out without a logarithm.
                if (uniform / rate > Math.max(cutoff, Math.max(firstOfDisease[d].time(), firstOfMirna[m].time()))) {
                    continue;
                }
                Discovery found = new Discovery(-StrictMath.log1p(-uniform) / rate, new Pair(d, m));
                firstOfDisease[d] = found.time() < firstOfDisease[d].time() ? found : firstOfDisease[d];
                firstOfMirna[m] = found.time() < firstOfMirna[m].time() ? found : firstOfMirna[m];
                if (found.time() < cutoff) {
                    earliest.add(found);
                    cutoff = earliest.size() > count ? earliest.remove().time() : cutoff;
                }
            }
        }
        Set<Pair> pairs = new TreeSet<>();
        Stream.of(firstOfDisease, firstOfMirna).flatMap(Arrays::stream).forEach(first -> pairs.add(first.pair()));
        for (Discovery next : earliest.stream().sorted(byTime).toList()) {
            if (pairs.size() < count) {
                pairs.add(next.pair());
            }
        }
        return pairs;
    }
}
