package io.mda.biology.ontology;

import io.mda.api.Entity;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** Each disease's terms with all their ancestors, {@code T(D)}, weighted by both semantic models. */
public final class Lineages {
    /** {@code terms} ascend; a term with 0 {@code steps} is the disease's own. */
    private record Lineage(int[] terms, int[] steps, double[] decayed, double decayedSum, double raritySum) {}

    private final Lineage[] lineages;
    private final double[] rarity;
    private final List<Boolean> loose;

    public Lineages(Ontology ontology, List<Entity> diseases, double decay) {
        List<SortedMap<String, Integer>> all = diseases.stream()
                .map(disease -> ontology.lineage(ontology.termsOf(disease)))
                .toList();
        Map<String, Integer> holders = new HashMap<>();
        all.forEach(lineage -> lineage.keySet().forEach(term -> holders.merge(term, 1, Integer::sum)));
        String[] terms = holders.keySet().stream().sorted().toArray(String[]::new);
        // Model 2: w(t) = -ln(share of the diseases whose T holds t)
        double[] weights = Arrays.stream(terms)
                .mapToDouble(term -> Math.log((double) diseases.size() / holders.getOrDefault(term, 1)))
                .toArray();
        this.rarity = weights;
        this.loose = diseases.stream().map(ontology::placesLoosely).toList();
        this.lineages = all.stream()
                .map(lineage -> {
                    int[] numbers = lineage.keySet().stream()
                            .mapToInt(term -> Arrays.binarySearch(terms, term, Comparator.naturalOrder()))
                            .toArray();
                    int[] steps = lineage.values().stream().mapToInt(n -> n).toArray();
                    // Model 1: w(t) = decay^(shortest path from D up to t)
                    double[] decayed = Arrays.stream(steps)
                            .mapToDouble(n -> Math.pow(decay, n))
                            .toArray();
                    return new Lineage(
                            numbers,
                            steps,
                            decayed,
                            Arrays.stream(decayed).sum(),
                            Arrays.stream(numbers).mapToDouble(t -> weights[t]).sum());
                })
                .toArray(Lineage[]::new);
    }

    public boolean covers(int disease) {
        return lineages[disease].terms().length > 0;
    }

    /** Returns {@code sum over t in both T of (w1(t) + w2(t)) / (sum w1 + sum w2)}; 1 where they share a heading. */
    public double similarity(int first, int second, AncestorWeights model) {
        Lineage a = lineages[first];
        Lineage b = lineages[second];
        double decayed = 0;
        double rare = 0;
        for (int i = 0, j = 0; i < a.terms().length && j < b.terms().length; ) {
            if (a.terms()[i] < b.terms()[j]) {
                i++;
            } else if (a.terms()[i] > b.terms()[j]) {
                j++;
            } else if (a.steps()[i] == 0 && b.steps()[j] == 0) {
                // Exactly 1 makes synonyms, which a name that only leads to the term must not.
                return loose.get(first) || loose.get(second) ? Math.nextDown(1.0) : 1;
            } else {
                rare += 2 * rarity[a.terms()[i]];
                decayed += a.decayed()[i++] + b.decayed()[j++];
            }
        }
        double byDecay = decayed == 0 ? 0 : decayed / (a.decayedSum() + b.decayedSum());
        double byRarity = rare == 0 ? 0 : rare / (a.raritySum() + b.raritySum());
        double shared = switch (model) {
            case MODEL_1 -> byDecay;
            case MODEL_2 -> byRarity;
            case MEAN -> (byDecay + byRarity) / 2;
        };
        // Two headings that each lie under the other share all their ancestry, and are still two diseases.
        return Math.min(shared, Math.nextDown(1.0));
    }
}
