package io.mda.data.files;

import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.tables.Separator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The columns of a pair list that matter.
 *
 * @param first the left one of the two that name a pair
 * @param second the right one
 * @param firstSide the side of the first, if the user or the header says
 * @param label the one that says whether a row is an association
 * @param ones where no label was found, those with only ones so far: a long file may list its negatives last
 */
record PairColumns(Column first, Column second, Optional<Side> firstSide, Optional<Column> label, List<Column> ones) {
    static String labelDoubt(List<Column> candidates) {
        return "column " + Choice.list(candidates) + " may say which rows are associations. Choose with "
                + Notes.option(
                        "label-column", Integer.toString(candidates.get(0).index() + 1))
                + ", or give --label-column none if every row is one.";
    }

    static PairColumns of(PairHeader header, AssociationFile options, Headers headers) {
        return new Choice(header, options, headers).make();
    }

    private static final class Choice {
        private final Frame frame;
        private final List<Column> all;
        private final List<Column> free;
        private final boolean headed;
        private final AssociationFile options;
        private final Headers headers;

        Choice(PairHeader header, AssociationFile options, Headers headers) {
            this.frame = header.frame();
            this.all = header.columns();
            this.free = new ArrayList<>(all);
            this.headed = !header.cells().isEmpty();
            this.options = options;
            this.headers = headers;
        }

        PairColumns make() {
            Map<Side, Column> named = new EnumMap<>(Side.class);
            for (Side side : Side.values()) {
                options.column(side).ifPresent(name -> named.put(side, take(find(name))));
            }
            Optional<Column> label = options.labelColumn()
                    .filter(name -> !name.equalsIgnoreCase("none"))
                    .map(name -> take(find(name)));
            free.removeIf(Column::isBlank);
            for (Side side : Side.values()) {
                if (!named.containsKey(side)) {
                    byHeader(side).ifPresent(column -> named.put(side, take(column)));
                }
            }
            List<Column> pair = new ArrayList<>(named.values());
            dropRowNumbers(2 - pair.size());
            if (pair.size() < 2 && !named.containsKey(Side.MIRNA)) {
                only(free.stream().filter(Column::hasMirnas).toList(), Side.MIRNA)
                        .ifPresent(column -> pair.add(take(column)));
            }
            pair.addAll(byContent(2 - pair.size(), named.containsKey(Side.DISEASE) ? Side.MIRNA : Side.DISEASE));
            pair.sort(Comparator.comparingInt(Column::index));
            Optional<Side> firstSide = named.entrySet().stream()
                    .map(entry -> entry.getValue().index() == pair.get(0).index()
                            ? entry.getKey()
                            : entry.getKey().other())
                    .findFirst();
            Optional<Column> chosen = options.labelColumn().isPresent() ? label : label();
            boolean settled = options.labelColumn().isPresent() || chosen.isPresent();
            List<Column> ones = free.stream()
                    .filter(column -> !settled && !Headers.isAside(column.header()) && column.markShare() == 1)
                    .toList();
            return new PairColumns(pair.get(0), pair.get(1), firstSide, chosen, ones);
        }

        private Column take(Column column) {
            if (!free.removeIf(other -> other.index() == column.index())) {
                throw InputException.in(frame.file(), "column " + column + " was asked for twice.");
            }
            return column;
        }

        private Column find(String name) {
            return Stream.concat(
                            all.stream()
                                    .filter(column -> !name.matches("\\d+")
                                            && Names.key(column.header()).equals(Names.key(name))),
                            all.stream().filter(column -> name.equals(Integer.toString(column.index() + 1))))
                    .findFirst()
                    .orElseThrow(() -> InputException.in(
                            frame.file(),
                            "there is no column " + Notes.quote(name) + ". There are " + list(all) + "."));
        }

        private Optional<Column> byHeader(Side side) {
            ToIntFunction<Column> rating = column -> {
                int words = headers.rating(column.header(), side);
                return words == 0
                        ? 0
                        : words + (column.isText() ? 10 : 0) + (side == Side.MIRNA && column.hasMirnas() ? 10 : 0);
            };
            int best = free.stream().mapToInt(rating).max().orElse(0);
            return only(
                    free.stream()
                            .filter(column -> best > 0 && rating.applyAsInt(column) == best)
                            .toList(),
                    side);
        }

        private Optional<Column> only(List<Column> candidates, Side side) {
            if (candidates.size() > 1) {
                throw unclear(candidates, side);
            }
            return candidates.stream().findFirst();
        }

        private InputException unclear(List<Column> candidates, Side side) {
            return frame.fault(
                    frame.sample().get(0),
                    "columns " + list(candidates) + " could each be the " + headers.label(side) + ". Choose with "
                            + Notes.option(side.id() + "-column", "N") + "."
                            + (frame.table().separator().equals(Optional.of(Separator.SPACE))
                                    ? " A name with a space in it needs quotes."
                                    : ""));
        }

        /** Row numbers come first, and leave enough columns that are not labels. */
        private void dropRowNumbers(int wanted) {
            while (free.size() > wanted
                    && free.get(0).index() < 3
                    && !free.get(0).isText()) {
                Column column = free.get(0);
                long others = free.stream()
                        .skip(1)
                        .filter(other -> other.isText() || (other.isNumbers() && other.markShare() < 1))
                        .count();
                boolean announced = headed && Headers.isRowNumber(column.header());
                boolean leading =
                        all.stream().limit(column.index()).allMatch(other -> other.numbersRows() || other.isBlank());
                // Frames that pandas has joined repeat their row numbers, so a header may vouch for what the values
                // cannot.
                boolean numbering = announced
                        ? column.numbersRows() || others >= wanted
                        : leading && column.numbersRows() && others >= wanted;
                if (!numbering) {
                    return;
                }
                free.remove(0);
            }
        }

        /** Names win over numbers; of several columns of numbers, the leading ones are the indices. */
        private List<Column> byContent(int wanted, Side side) {
            List<Column> usable = free.stream()
                    .filter(column -> !Headers.isAside(column.header())
                            && !Headers.isLabel(column.header())
                            && !column.hasSequences())
                    .toList();
            List<Column> texts = usable.stream().filter(Column::isText).toList();
            if (texts.size() > wanted && wanted > 0) {
                List<Column> diseases =
                        texts.stream().filter(Column::hasDiseases).toList();
                if (wanted == 2
                        || side == Side.MIRNA
                        || diseases.size() != 1
                        || frame.table().separator().equals(Optional.of(Separator.SPACE))) {
                    throw unclear(texts, side);
                }
                texts = diseases;
            }
            List<Column> chosen = Stream.concat(texts.stream(), usable.stream().filter(Column::isNumbers))
                    .limit(wanted)
                    .toList();
            if (chosen.size() < wanted) {
                throw frame.fault(
                        frame.sample().get(0),
                        "a pair list needs two columns of names or indices, but these are " + list(all)
                                + ". For a matrix, give " + Notes.option("layout", "matrix") + ".");
            }
            return chosen.stream().map(this::take).toList();
        }

        /** Finds the label. A column that might say that some rows are no associations is never passed over unasked. */
        private Optional<Column> label() {
            List<Column> titled = free.stream()
                    .filter(column -> Headers.isLabel(column.header()) && (!column.isText() || column.markShare() > 0))
                    .toList();
            List<Column> candidates =
                    titled.isEmpty() ? free.stream().filter(Choice::mayBeLabel).toList() : titled;
            if (candidates.isEmpty()) {
                return Optional.empty();
            }
            Column column = candidates.get(0);
            if (candidates.size() == 1 && (!titled.isEmpty() || isUntitledOrAmount(column))) {
                return Optional.of(column);
            }
            throw frame.fault(frame.sample().get(0), labelDoubt(candidates));
        }

        private static boolean isUntitledOrAmount(Column column) {
            return Headers.isFiller(column.header()) || Headers.isAmount(column.header());
        }

        private static boolean mayBeLabel(Column column) {
            if (Headers.isAside(column.header()) || column.isText()) {
                return false;
            }
            if (column.markShare() >= 0.8 && column.any(value -> value <= 0)) {
                return true;
            }
            // Ones alone, with a cell that is not: perhaps a zero mistyped, or left blank.
            boolean gaps = column.markShare() >= 0.8 && column.any(Double::isNaN);
            return isUntitledOrAmount(column) && (gaps || column.any(value -> value < 1));
        }

        private static String list(List<Column> columns) {
            return columns.stream().limit(12).map(Column::toString).collect(Collectors.joining(", "));
        }
    }
}
