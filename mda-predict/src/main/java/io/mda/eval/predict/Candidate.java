package io.mda.eval.predict;

import io.mda.eval.predict.names.Relation;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A pair that is not known, as it was ranked.
 *
 * @param rank from 1, within its list; equal scores go by name
 * @param score comparable only within one ranking, and no probability
 * @param evidence the sources that hold the pair
 * @param because the known pairs most like it: one of the same disease, and one of the same miRNA
 * @param related other names under which the pair is already known, the best studied first
 * @param familyWide whether the miRNA's name stands for a whole family
 * @param popularityRank its rank in the same list by {@code degree}, where ties share the best place
 * @param listedIn the other databases that already have the pair
 */
public record Candidate(
        int rank,
        String disease,
        String mirna,
        double score,
        List<String> evidence,
        List<Reason> because,
        List<Related> related,
        boolean familyWide,
        int popularityRank,
        List<String> listedIn) {
    /**
     * A known pair that shares the candidate's disease or its miRNA.
     *
     * @param likeness of the entity that differs to the candidate's
     * @param studies the ids of those that report it, the latest first
     */
    public record Reason(String disease, String mirna, double likeness, List<String> studies) {}

    /**
     * A disease known with the candidate's miRNA, or a miRNA known with its disease.
     *
     * @param relation what it is to the candidate's own
     */
    public record Related(String name, Relation relation) {
        @Override
        public String toString() {
            return name + " (" + relation.words() + ")";
        }

        /** Writes names, each with its relation. */
        public static String list(List<Related> names) {
            return names.stream().map(Related::toString).collect(Collectors.joining("; "));
        }
    }

    /** Keeps read-only copies. */
    public Candidate {
        evidence = List.copyOf(evidence);
        because = List.copyOf(because);
        related = List.copyOf(related);
        listedIn = List.copyOf(listedIn);
    }
}
