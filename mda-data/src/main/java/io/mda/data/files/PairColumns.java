package io.mda.data.files;

import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderKind;
import io.mda.tables.columns.HeaderWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Chooses the columns of a pair list that matter: by the options, then by the headers, then by what they hold. */
final class PairColumns {
    /** Outweighs any difference in how well two headers name a side. */
    private static final int CONTENT_AGREES = 10;

    private static final int MOST_ROW_NUMBERINGS = 3;
    private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");

    private final Header header;
    private final HeaderWords words;
    /** The columns that nothing reads so far, not even {@code keep}. */
    final List<Column> free;

    private final Map<Side, Column> named = new EnumMap<>(Side.class);
    /** The two that name a pair, from left to right. */
    final List<Column> pair = new ArrayList<>();

    final Optional<Column> label;
    final Optional<Column> study;
    final Optional<Column> date;

    PairColumns(Header header, AssociationFile options, HeaderWords words) {
        this.header = header;
        this.words = words;
        this.free = new ArrayList<>(header.columns());
        for (Side side : Side.values()) {
            options.column(side).ifPresent(name -> named.put(side, take(header.column(name))));
        }
        Optional<Column> given = takeNamed(options.labelColumn());
        Optional<Column> givenStudy = takeNamed(options.studyColumn());
        Optional<Column> givenDate = takeNamed(options.dateColumn());
        List<Column> blank = Column.where(free, Column::isBlank);
        free.removeIf(Column::isBlank);
        findPair(options.mirnaColumn().isPresent());
        Predicate<Column> kept = column -> options.keep().keySet().stream()
                .anyMatch(name -> header.column(name).index() == column.index());
        free.removeIf(kept);
        this.label = options.labelColumn().isPresent() ? given : findLabel().map(this::take);
        free.addAll(Column.where(blank, kept.negate()));
        this.study = options.studyColumn().isPresent()
                ? givenStudy
                : takeHeaded(HeaderKind.PMID::isNamedBy).or(() -> takeHeaded(HeaderKind.STUDY::isNamedBy));
        this.date = options.dateColumn().isPresent() ? givenDate : findDate();
    }

    /** Tells whether an option says that there is no such column. */
    static boolean isNone(Optional<String> option) {
        return option.filter("none"::equalsIgnoreCase).isPresent();
    }

    private Optional<Column> takeNamed(Optional<String> option) {
        return isNone(option) ? Optional.empty() : option.map(header::column).map(this::take);
    }

    /** Takes the first column with such a header, even one that {@code keep} reads too. */
    private Optional<Column> takeHeaded(Predicate<String> worded) {
        Optional<Column> found = header.columns().stream()
                .filter(column -> worded.test(column.header()))
                .filter(column -> pair.stream().noneMatch(name -> name.index() == column.index()))
                .findFirst();
        found.ifPresent(column -> free.removeIf(other -> other.index() == column.index()));
        return found;
    }

    /** Of several columns of dates, takes that of publication, or else the fullest if they all give the same years. */
    private Optional<Column> findDate() {
        List<Column> all = Column.where(
                header.columns(), column -> HeaderKind.DATE.isNamedBy(column.header()) && !column.isBlank());
        List<Column> published =
                Column.where(all, column -> Names.key(column.header()).contains("pub"));
        List<Column> candidates = published.isEmpty() ? all : published;
        Predicate<Row> disagrees = row -> candidates.stream()
                        .flatMap(column -> YEAR.matcher(row.cell(column.index()))
                                .results()
                                .limit(1)
                                .map(MatchResult::group))
                        .distinct()
                        .count()
                > 1;
        if (candidates.size() > 1 && candidates.get(0).rows().stream().anyMatch(disagrees)) {
            throw header.frame()
                    .fault("columns " + Column.list(candidates)
                            + " give different years. Say which tells when each study appeared with "
                            + Phrases.option("date-column", "N") + ".");
        }
        // A column with gaps would leave rows undated that another one dates.
        Optional<Column> fullest = candidates.stream()
                .min(Comparator.comparingLong(
                        column -> column.cells().filter(CellValues::isMissing).count()));
        return takeHeaded(fullest.<Predicate<String>>map(column -> column.header()::equals)
                .orElse(HeaderKind.DATE::isNamedBy));
    }

    /** Returns the side of the left one, if the user or the header says. */
    Optional<Side> firstSide() {
        return named.keySet().stream()
                .findFirst()
                .map(side -> pair.get(0).equals(named.get(side)) ? side : side.other());
    }

    private void findPair(boolean mirnasGiven) {
        for (Side side : Side.values()) {
            int best =
                    free.stream().mapToInt(column -> rating(column, side)).max().orElse(0);
            if (best > 0 && !named.containsKey(side)) {
                takeOnly(Column.where(free, column -> rating(column, side) == best), side)
                        .ifPresent(column -> named.put(side, column));
            }
        }
        pair.addAll(named.values());
        List<Column> otherRnas = Column.where(free, column -> HeaderKind.OTHER_RNA.isNamedBy(column.header()));
        Column mirnas = named.get(Side.MIRNA);
        if (mirnas != null && pair.size() == 2 && !mirnasGiven && !otherRnas.isEmpty() && isRemark(mirnas)) {
            throw unclear(List.of(otherRnas.get(0), mirnas), Side.MIRNA);
        }
        if (mirnas == null && pair.size() == 1) {
            takeOnly(Column.where(otherRnas, Column::isText), Side.MIRNA).ifPresent(pair::add);
        }
        while (free.size() > wanted() && numbersRows(free.get(0))) {
            free.remove(0);
        }
        if (mirnas == null && wanted() > 0) {
            takeOnly(Column.where(free, Column::hasMirnas), Side.MIRNA).ifPresent(pair::add);
        }
        byContent(named.containsKey(Side.DISEASE) ? Side.MIRNA : Side.DISEASE)
                .forEach(column -> pair.add(take(column)));
        pair.sort(Comparator.comparingInt(Column::index));
    }

    private int wanted() {
        return 2 - pair.size();
    }

    private int rating(Column column, Side side) {
        int worded = words.rating(column.header(), side);
        int agreements = (column.isText() ? 1 : 0) + (side == Side.MIRNA && column.hasMirnas() ? 1 : 0);
        return worded == 0 ? 0 : worded + CONTENT_AGREES * agreements;
    }

    /** A table of another RNA may list the miRNAs that each binds, where there are any. */
    private static boolean isRemark(Column mirnas) {
        return mirnas.cells().anyMatch(cell -> CellValues.isMissing(cell) || cell.matches(".*[,;].*"));
    }

    private Column take(Column column) {
        if (!free.removeIf(other -> other.index() == column.index())) {
            throw header.frame().fault("column " + column + " was asked for twice.");
        }
        return column;
    }

    private Optional<Column> takeOnly(List<Column> candidates, Side side) {
        if (candidates.size() > 1) {
            throw unclear(candidates, side);
        }
        return candidates.stream().findFirst().map(this::take);
    }

    private boolean isSpaced() {
        return header.frame().table().separator().equals(Optional.of(Separator.SPACE));
    }

    private InputException unclear(List<Column> candidates, Side side) {
        String advice = Phrases.option(side.id() + "-column", "N")
                + (isSpaced() ? ". A name with a space in it needs quotes." : ".");
        return header.frame()
                .fault("columns " + Column.list(candidates) + " could each be the " + words.label(side)
                        + ". Choose with " + advice);
    }

    /** Row numbers come first, and leave enough other columns. Under their own header they may repeat, as in joined frames. */
    private boolean numbersRows(Column column) {
        if (column.index() >= MOST_ROW_NUMBERINGS || column.isText()) {
            return false;
        }
        Predicate<Column> mayName = other -> other.isText() || (other.isNumbers() && other.markShare() < 1);
        boolean spare = free.stream().skip(1).filter(mayName).count() >= wanted();
        if (!header.cells().isEmpty() && HeaderWords.isRowNumber(column.header())) {
            return column.numbersRows() || (spare && column.markShare() < 1);
        }
        List<Column> before = header.columns().subList(0, column.index());
        return spare
                && column.numbersRows()
                && before.stream().allMatch(other -> other.numbersRows() || other.isBlank());
    }

    /** Names win over numbers; of several columns of numbers, the leading ones are the indices. */
    private List<Column> byContent(Side side) {
        Predicate<Column> aside =
                column -> HeaderKind.ASIDE.isNamedBy(column.header()) || HeaderKind.LABEL.isNamedBy(column.header());
        List<Column> usable = Column.where(
                free,
                aside.or(Column::hasSequences).or(UnusedColumn::holdsSpecies).negate());
        List<Column> texts = Column.where(usable, Column::isText);
        if (wanted() > 0 && texts.size() > wanted()) {
            List<Column> diseases = Column.where(texts, Column::hasDiseases);
            if (wanted() == 1 && side == Side.DISEASE && diseases.size() == 1 && !isSpaced()) {
                return diseases;
            }
            throw unclear(texts, side);
        }
        List<Column> chosen = new ArrayList<>(texts);
        chosen.addAll(Column.where(usable, Column::isNumbers));
        if (chosen.size() < wanted()) {
            throw header.frame()
                    .fault("a pair list needs two columns of names or indices, but these are "
                            + Column.list(header.columns()) + ". For a matrix, give "
                            + Phrases.option("layout", "matrix") + ".");
        }
        return chosen.subList(0, wanted());
    }

    /** Finds a label that is plainly one. {@link UnusedColumn} asks about any other that may be. */
    private Optional<Column> findLabel() {
        List<Column> titled = Column.where(
                free,
                column -> HeaderKind.LABEL.isNamedBy(column.header()) && (!column.isText() || column.markShare() > 0));
        List<Column> candidates = titled.isEmpty() ? Column.where(free, PairColumns::isBareLabel) : titled;
        if (candidates.size() > 1) {
            throw header.frame().fault(UnusedColumn.labelDoubt(candidates));
        }
        return candidates.stream().findFirst();
    }

    /** Values with no header, or one such as "score", of which some are below 1 or, among ones, unreadable. */
    private static boolean isBareLabel(Column column) {
        boolean untitled = HeaderKind.FILLER.isNamedBy(column.header()) || HeaderKind.AMOUNT.isNamedBy(column.header());
        boolean faultyMarks = column.markShare() >= TableShapes.MOSTLY && column.any(Double::isNaN);
        return untitled && !column.isText() && (faultyMarks || column.any(value -> value < 1));
    }
}
