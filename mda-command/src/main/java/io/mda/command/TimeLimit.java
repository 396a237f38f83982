package io.mda.command;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How long a program may run, written as {@code 90s}, {@code 10m}, {@code 1.5h} or a bare number of seconds.
 *
 * @param millis at least 1
 */
public record TimeLimit(long millis) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?(s|m|min|h|)");

    /** Reads a number and its unit. */
    public static TimeLimit parse(String text) {
        Matcher form = FORM.matcher(text);
        if (form.matches()) {
            int unit = switch (form.group(2)) {
                case "h" -> 3_600_000;
                case "m", "min" -> 60_000;
                default -> 1000;
            };
            long millis = Math.round(Double.parseDouble(form.group(1)) * unit);
            if (millis > 0) {
                return new TimeLimit(millis);
            }
        }
        throw new IllegalArgumentException("must be a time above zero, such as 90s, 10m or 2h");
    }

    @Override
    public String toString() {
        if (millis % 3_600_000 == 0) {
            return millis / 3_600_000 + "h";
        }
        if (millis % 60_000 == 0) {
            return millis / 60_000 + "m";
        }
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + "s";
    }
}
