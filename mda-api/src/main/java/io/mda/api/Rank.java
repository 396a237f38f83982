package io.mda.api;

import java.math.BigDecimal;

/**
 * The rank of a factorisation, written as a count ({@code 50}) or as a share of the smaller side ({@code 50%}).
 *
 * @param value the count or the percentage
 * @param percent which of the two it is
 */
public record Rank(double value, boolean percent) {
    /** Reads a count or a percentage. */
    public static Rank parse(String text) {
        if (text.matches("[1-9]\\d{0,8}")) {
            return new Rank(Integer.parseInt(text), false);
        }
        if (text.matches("\\d+(\\.\\d+)? ?%")) {
            double percentage = Double.parseDouble(text.replace("%", ""));
            if (percentage > 0 && percentage <= 100) {
                return new Rank(percentage, true);
            }
        }
        throw new IllegalArgumentException("must be a whole number from 1, or a percentage up to 100%");
    }

    /** Returns the rank for a matrix: rounded down, at least 1, and at most the smaller side. */
    public int of(int rows, int columns) {
        int smaller = Math.min(rows, columns);
        return Math.max(1, Math.min(smaller, (int) (percent ? value * smaller / 100 : value)));
    }

    @Override
    public String toString() {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + (percent ? "%" : "");
    }
}
