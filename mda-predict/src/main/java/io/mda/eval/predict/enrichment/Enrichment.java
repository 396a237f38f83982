package io.mda.eval.predict.enrichment;

import java.util.List;

/**
 * The diseases that a set of miRNAs points to, beyond what the miRNAs' popularity explains.
 *
 * @param members how many different miRNAs of the set were tested
 * @param background how many they could have been drawn from
 * @param tested how many diseases were tested, and adjusted for
 * @param overlaps every disease that was tested, the smallest p first
 * @param notes what was left out, by name
 * @param directed whether the set has fold changes, so that direction counts
 */
public record Enrichment(
        int members, int background, int tested, List<Overlap> overlaps, List<String> notes, boolean directed) {
    /**
     * One disease.
     *
     * @param mirnas the members that are known for it
     * @param expected how many would be, were each member replaced by a miRNA of like degree
     * @param p the chance that such a set fits the disease's reports as well
     * @param fdr that chance after Benjamini and Hochberg's adjustment
     * @param same the members that changed in the direction that is published
     * @param opposite those that changed against it
     */
    public record Overlap(
            String disease,
            List<String> mirnas,
            double expected,
            double p,
            double fdr,
            List<String> same,
            List<String> opposite) {}
}
