package io.mda.tables;

import java.util.regex.Pattern;

/** What is done to a cell's text on its way into and out of a file. */
final class Cells {
    private static final Pattern FORMULA = Pattern.compile("'*(?:\\s*[=+@-]|[\t\r])");
    private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

    private Cells() {}

    /**
     * Puts an apostrophe before text that a spreadsheet would run as a formula. Text that already looks guarded gets
     * one more, so that {@link #unguard} can always undo it.
     */
    static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }

    static String unguard(String text) {
        return text.startsWith("'") && FORMULA.matcher(text).lookingAt() ? text.substring(1) : text;
    }

    /** Removes surrounding spaces, the no-break ones of web pages and a stray byte-order mark included. */
    static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isGap(text.charAt(start))) {
            start++;
        }
        while (end > start && isGap(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isGap(char letter) {
        return letter <= ' ' || (letter > '~' && (Character.isSpaceChar(letter) || letter == '\uFEFF'));
    }
}
