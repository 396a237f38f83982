package io.mda.tables;

/** Parses numbers as tables hold them. Java's own parser would also take {@code 1d}, {@code 0x1p3} and "NaN". */
final class Decimals {
    private static final char MINUS_SIGN = '\u2212';

    private Decimals() {}

    /** Returns the value, or NaN if the text is no decimal number. */
    static double parse(String text) {
        int length = text.length();
        if (length == 1) {
            char digit = text.charAt(0);
            return digit >= '0' && digit <= '9' ? digit - '0' : Double.NaN;
        }
        int start = afterSign(text, 0);
        int end = afterDigits(text, start);
        int digits = end - start;
        if (end < length && (text.charAt(end) == '.' || text.charAt(end) == ',')) {
            int fraction = end + 1;
            end = afterDigits(text, fraction);
            digits += end - fraction;
        }
        if (end < length && (text.charAt(end) == 'e' || text.charAt(end) == 'E')) {
            int exponent = afterSign(text, end + 1);
            end = afterDigits(text, exponent);
            digits = end > exponent ? digits : 0;
        }
        return digits == 0 || end < length
                ? Double.NaN
                : Double.parseDouble(text.replace(',', '.').replace(MINUS_SIGN, '-'));
    }

    private static int afterSign(String text, int at) {
        char sign = at < text.length() ? text.charAt(at) : ' ';
        return sign == '-' || sign == '+' || sign == MINUS_SIGN ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
