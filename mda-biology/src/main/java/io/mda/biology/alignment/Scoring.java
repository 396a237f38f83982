package io.mda.biology.alignment;

/** The scores of a Needleman-Wunsch global alignment with linear gaps. */
public record Scoring(double match, double mismatch, double gap) {
    /** Returns the best alignment's score, by the textbook recurrence. */
    double align(String first, String second) {
        double[] row = new double[second.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j * gap;
        }
        for (int i = 0; i < first.length(); i++) {
            char letter = first.charAt(i);
            double diagonal = row[0];
            row[0] = (i + 1) * gap;
            for (int j = 1; j < row.length; j++) {
                double paired = diagonal + (letter == second.charAt(j - 1) ? match : mismatch);
                diagonal = row[j];
                row[j] = Math.max(paired, Math.max(diagonal, row[j - 1]) + gap);
            }
        }
        return row[second.length()];
    }

    /** Maps a score linearly to 0..1, from the worst to the best that the longer sequence's length allows. */
    public double scale(double score, int longer) {
        // At worst each letter of the longer one faces a gap, or a mismatch, which two gaps can replace.
        double worst = Math.min(gap, Math.max(mismatch, 2 * gap));
        return Math.max(0, Math.min(1, (score - worst * longer) / ((match - worst) * longer)));
    }
}
