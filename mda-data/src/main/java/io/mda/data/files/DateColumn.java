package io.mda.data.files;

import io.mda.api.Period;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads when studies appeared from a column of years or dates. A year, or a month, is a span and no single day. The order of
 * day and month is decided once, when the whole column has been seen.
 */
final class DateColumn {
    private static final int EARLIEST = 1800;
    private static final int LATEST = 2200;
    private static final int MONTHS = 12;
    private static final Pattern TIME = Pattern.compile("[T ]\\d\\d?:\\d\\d.*");
    private static final Pattern BREAKS = Pattern.compile("[-/.,\\h]+");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?) (\\d\\d?) \\d{4}");
    private static final List<DateTimeFormatter> DAYS =
            formats("uuuu M d", "uuuuMMdd", "uuuu MMM d", "d MMM uuuu", "d MMMM uuuu", "MMM d uuuu", "MMMM d uuuu");
    private static final List<DateTimeFormatter> DAY_FIRST = formats("d M uuuu");
    private static final List<DateTimeFormatter> MONTH_FIRST = formats("M d uuuu");
    private static final List<DateTimeFormatter> WHOLE_MONTHS =
            formats("uuuu M", "uuuu MMM", "MMM uuuu", "MMMM uuuu", "M uuuu");

    private final Path file;
    private final int column;
    private Optional<Row> dayFirst = Optional.empty();
    private Optional<Row> monthFirst = Optional.empty();
    private Optional<Row> eitherWay = Optional.empty();

    DateColumn(Path file, int column) {
        this.file = file;
        this.column = column;
    }

    private static List<DateTimeFormatter> formats(String... patterns) {
        return Stream.of(patterns)
                .map(pattern -> new DateTimeFormatterBuilder()
                        .parseCaseInsensitive()
                        .appendPattern(pattern)
                        .toFormatter(Locale.ENGLISH)
                        .withResolverStyle(ResolverStyle.STRICT))
                .toList();
    }

    private static String words(String cell) {
        return BREAKS.matcher(TIME.matcher(cell).replaceFirst("")).replaceAll(" ");
    }

    /** Notes what a row shows of the order of day and month. */
    void see(Row row) {
        Matcher date = YEAR_LAST.matcher(words(row.cell(column)));
        // A day that does not exist, such as 31/02, shows nothing.
        if (date.matches()
                && Stream.of(DAY_FIRST, MONTH_FIRST)
                        .anyMatch(order ->
                                parse(date.group(), order, LocalDate::from).isPresent())) {
            boolean firstIsDay = Integer.parseInt(date.group(1)) > MONTHS;
            boolean secondIsDay = Integer.parseInt(date.group(2)) > MONTHS;
            if (firstIsDay && !secondIsDay) {
                dayFirst = dayFirst.or(() -> Optional.of(row));
            } else if (secondIsDay && !firstIsDay) {
                monthFirst = monthFirst.or(() -> Optional.of(row));
            } else if (Integer.parseInt(date.group(1)) != Integer.parseInt(date.group(2)) && !firstIsDay) {
                eitherWay = eitherWay.or(() -> Optional.of(row));
            }
        }
    }

    /** Stops unless the rows that were seen settle the order. */
    void requireOneOrder() {
        String advice = " Write the dates as 2016-02-01, or give " + Phrases.option("date-column", "none") + ".";
        if (dayFirst.isPresent() && monthFirst.isPresent()) {
            throw dayFirst.get()
                    .fault(
                            file,
                            column,
                            ", with the day first, but line " + monthFirst.get().line() + " has the month first."
                                    + advice);
        }
        if (dayFirst.isEmpty() && monthFirst.isEmpty() && eitherWay.isPresent()) {
            throw eitherWay
                    .get()
                    .fault(
                            file,
                            column,
                            ", in which the day and the month could be either way round, and no other row shows which."
                                    + advice);
        }
    }

    /** Returns a row's date, once all rows have been seen. */
    Period read(Row row) {
        if (CellValues.isMissing(row.cell(column))) {
            return Period.UNKNOWN;
        }
        double number = row.number(column);
        if (isYear(number)) {
            return CellValues.isWhole(number) ? new Period(number, number + 1) : Period.at(number);
        }
        String words = words(row.cell(column));
        List<DateTimeFormatter> days =
                YEAR_LAST.matcher(words).matches() ? (monthFirst.isPresent() ? MONTH_FIRST : DAY_FIRST) : DAYS;
        return parse(words, days, LocalDate::from)
                .map(day -> Period.at(year(day)))
                .or(() -> parse(words, WHOLE_MONTHS, YearMonth::from)
                        .map(month -> new Period(
                                year(month.atDay(1)), year(month.plusMonths(1).atDay(1)))))
                .filter(period -> isYear(period.from()))
                .orElseThrow(() -> row.fault(
                        file,
                        column,
                        ", which is no year or date. Write it as 2016 or 2016-02-01, with four digits for the year."));
    }

    private static double year(LocalDate day) {
        return day.getYear() + (day.getDayOfYear() - 1.0) / day.lengthOfYear();
    }

    private static boolean isYear(double number) {
        return number >= EARLIEST && number < LATEST;
    }

    private static <T> Optional<T> parse(String words, List<DateTimeFormatter> formats, TemporalQuery<T> kind) {
        return formats.stream()
                .flatMap(format -> {
                    try {
                        return Stream.of(format.parse(words, kind));
                    } catch (DateTimeParseException e) {
                        return Stream.empty();
                    }
                })
                .findFirst();
    }
}
