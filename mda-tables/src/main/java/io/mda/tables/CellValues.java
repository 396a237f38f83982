package io.mda.tables;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which a cell says yes, no or nothing, and what is done to its text on its way into and out of a file. */
public final class CellValues {
    private static final Set<String> YES = words(
            "true,yes,y,t,x,positive,pos,known,associated,\u2713,wahr,vrai,verdadero,verdadeiro,vero,ja,oui,\u662f");
    private static final Set<String> NO = words(
            "false,no,n,f,negative,neg,unknown,unassociated,not associated,\u2717,falsch,faux,falso,nein,non,\u5426");

    /** What R, pandas, databases and people write for no value, and a spreadsheet's errors. */
    private static final Set<String> MISSING = words(
            ",na,n/a,n.a.,nan,-nan,<na>,null,\\n,none,-,--,\u2013,\u2014,?,"
                    + "inf,-inf,infinity,-infinity,#n/a,#value!,#ref!,#name?,#div/0!,#num!,#null!,#spill!,#calc!,#nv,#wert!,#bezug!");

    private static final int LONGEST_MARK = 14;
    private static final Pattern FORMULA = Pattern.compile("'*(?:\\s*[=+@-]|[\t\r])");
    private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

    private CellValues() {}

    private static Set<String> words(String list) {
        return Set.of(list.split(","));
    }

    private static boolean isAmong(Set<String> marks, String cell) {
        return cell.length() <= LONGEST_MARK && marks.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Tells whether a cell is empty, or holds a mark for no value such as {@code NA} or {@code #REF!}. */
    public static boolean isMissing(String cell) {
        return isAmong(MISSING, cell);
    }

    /** Returns the cell's number, 1 or 0 for a word that means yes or no, or else NaN. */
    public static double value(Row row, int column) {
        double number = row.number(column);
        if (!Double.isNaN(number)) {
            return number;
        }
        if (isAmong(YES, row.cell(column))) {
            return 1;
        }
        return isAmong(NO, row.cell(column)) ? 0 : Double.NaN;
    }

    /** Tells whether a cell holds words: no value, date or sign that one is missing. */
    public static boolean isText(Row row, int column) {
        return Double.isNaN(value(row, column))
                && !isMissing(row.cell(column))
                && row.date(column).isEmpty();
    }

    /** Tells whether a cell is one word with a number of several digits in it, as identifiers are. */
    public static boolean isCode(String cell) {
        return cell.matches("\\S*\\d\\d\\S*");
    }

    /** Tells whether a value could be an index. */
    public static boolean isWhole(double value) {
        return value >= 0 && value < 1e15 && value == Math.rint(value);
    }

    /**
     * Puts an apostrophe before text that a spreadsheet would run as a formula. Text that already looks guarded gets
     * one more, so that {@link #unguard} can always undo it.
     */
    public static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }

    public static String unguard(String text) {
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
