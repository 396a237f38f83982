package io.mda.tables;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DateUtil;

/** A cell of a workbook, which holds dates as numbers and tells them apart only by their format. */
record SheetCell(String text, CellKind kind) {
    static final SheetCell EMPTY = of("");

    private static final Pattern ZEROS = Pattern.compile("0{2,20}");
    private static final int LAST_DAY = 2_958_465;

    enum CellKind {
        /** Text, or a whole number that can serve as a code. */
        PLAIN,
        /** A date or a time, written as in ISO 8601. */
        DATE,
        /** A number that may not spell what was typed, as 250.10 and 2310009E13 do not. */
        QUANTITY
    }

    static SheetCell of(String text) {
        return new SheetCell(CellValues.strip(text), CellKind.PLAIN);
    }

    static SheetCell of(double value, int formatId, String format, boolean from1904) {
        if (value >= 0 && value < LAST_DAY + 1 && isDate(formatId, format)) {
            LocalDateTime time = DateUtil.getLocalDateTime(value, from1904, true);
            boolean wholeDay = time.toLocalTime().equals(LocalTime.MIDNIGHT);
            return new SheetCell(wholeDay ? time.toLocalDate().toString() : time.toString(), CellKind.DATE);
        }
        String text = Row.text(value);
        boolean fromExponent = format.contains("E+") || (value >= 1e10 && value % 1000 == 0);
        if (fromExponent || text.indexOf('.') >= 0) {
            return new SheetCell(text, CellKind.QUANTITY);
        }
        int zeros = value >= 0 && ZEROS.matcher(format).matches() ? format.length() - text.length() : 0;
        return new SheetCell("0".repeat(Math.max(0, zeros)) + text, CellKind.PLAIN);
    }

    /** ECMA-376, 18.8.30, keeps the formats 27 to 36 and 50 to 58 for East Asian dates, which POI does not know. */
    private static boolean isDate(int formatId, String format) {
        return (formatId >= 27 && formatId <= 36)
                || (formatId >= 50 && formatId <= 58)
                || DateUtil.isADateFormat(formatId, format);
    }
}
