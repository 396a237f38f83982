package io.mda.eval.predict.lists;

/**
 * What a table says of one row. A number that it lacks is NaN.
 *
 * @param p the adjusted p-value
 * @param expression the mean level, which only tells the arms of a precursor apart
 * @param significant whether the row belongs to the set of changed miRNAs; in a bare list every row does
 */
public record MeasuredChange(double log2FoldChange, double p, double expression, boolean significant) {
    /** A row of a bare list. */
    public static final MeasuredChange LISTED = new MeasuredChange(Double.NaN, Double.NaN, Double.NaN, true);

    /** Returns 1 for a significant rise, -1 for a significant fall, and otherwise 0. */
    public int sign() {
        return significant && !Double.isNaN(log2FoldChange) ? (int) Math.signum(log2FoldChange) : 0;
    }
}
