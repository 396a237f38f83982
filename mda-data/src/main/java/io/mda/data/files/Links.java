package io.mda.data.files;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.LabelledMatrix;
import io.mda.data.files.labels.NameList;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.Roster;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.Phrases;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.HeaderWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A file's associations before any name is looked up or merged.
 *
 * @param options the file
 * @param first the first column of a pair list, or the rows of a matrix
 * @param second the other
 * @param firstSide which side the first is
 * @param pairs places in the first and the second
 * @param listed how many rows or cells gave a pair, repeats included
 */
record Links(
        AssociationFile options,
        WrittenNames first,
        WrittenNames second,
        Side firstSide,
        Set<Pair> pairs,
        long listed,
        List<Report> reports) {
    static Links read(AssociationFile options, HeaderWords words, Map<Side, NameTable> lists, Notes notes) {
        Frame frame = Frame.of(notes.open(options, TableShapes::mayHoldAssociations), words);
        TableShapes.refuseExpression(frame, options, words);
        if (options.layout().isEmpty()) {
            TableShapes.refuseOtherKinds(frame);
        }
        if (frame.width() < 2) {
            throw frame.fault("there is one column, but associations need two. If the separator was missed, give "
                    + Phrases.option("separator", "tab|comma|semicolon|bar|space") + ".");
        }
        if (options.asksForReports() && options.layout().equals(Optional.of(FileLayout.MATRIX))) {
            throw frame.fault(
                    "a matrix has no column of studies or dates. List the pairs, with a row for each report.");
        }
        LabelledMatrix grid = LabelledMatrix.of(frame, options.header());
        Links links =
                options.layout().orElseGet(() -> TableShapes.ofAssociations(grid, options, words)) == FileLayout.MATRIX
                        ? AssociationMatrix.read(grid, options, words, lists, notes)
                        : new PairList(frame, options, words).read(lists, notes);
        if (links.pairs.isEmpty()) {
            throw InputException.in(options.path(), "the file holds no association: every value is 0.");
        }
        return links;
    }

    /** Weighs the option, the headers and the names; where two disagree, none is trusted. Failing all, the lists tell. */
    static Side firstSide(
            AssociationFile options,
            WrittenNames first,
            WrittenNames second,
            Optional<Side> byHeader,
            Map<Side, NameTable> lists) {
        Map<String, Side> claims = new LinkedHashMap<>();
        options.first().ifPresent(side -> claims.put("'first' says " + side.id(), side));
        byHeader.ifPresent(side -> claims.put("the header says " + side.id(), side));
        if (first.hasMirnas() != second.hasMirnas()) {
            Side side = first.hasMirnas() ? Side.MIRNA : Side.DISEASE;
            claims.put("the names, such as " + Phrases.quote(first.names().get(0)) + ", say " + side.id(), side);
        } else if (first.hasMirnas() && claims.isEmpty()) {
            throw InputException.in(
                    options.path(), "both sides hold miRNAs, so this may be a similarity, not associations.");
        }
        BiPredicate<Side, WrittenNames> fits =
                (side, axis) -> !lists.containsKey(side) || lists.get(side).fits(axis);
        List<Side> sides = claims.isEmpty()
                ? Stream.of(Side.values())
                        .filter(side -> fits.test(side, first) && fits.test(side.other(), second))
                        .toList()
                : claims.values().stream().distinct().toList();
        if (sides.size() == 1) {
            return sides.get(0);
        }
        String which = " which side is in the " + (first.isEdge() ? "rows" : "first column");
        String counts = Phrases.count(first.names().size(), "name") + ", against "
                + second.names().size();
        throw InputException.in(
                options.path(),
                claims.isEmpty()
                        ? "nothing shows" + which + " (" + counts
                                + "). Give --first mirna or --first disease ('first' in a spec)."
                        : "it is unclear" + which + ": " + String.join("; ", claims.keySet())
                                + ". Correct the one that is wrong.");
    }

    private WrittenNames axis(Side side) {
        return side == firstSide ? first : second;
    }

    /** Names each side's entities, through its name list if it has one. */
    Map<Side, Roster> rosters(Map<Side, NameTable> tables, HeaderWords words, Naming naming, Notes notes) {
        Map<Side, NameList> lists = new EnumMap<>(Side.class);
        tables.forEach((side, table) -> lists.put(side, table.listFor(axis(side), options.indexBase(), notes)));
        Map<Side, Roster> rosters = new EnumMap<>(Side.class);
        Path file = options.path();
        for (Side side : Side.values()) {
            NameList list = lists.get(side);
            List<String> names = new ArrayList<>(list == null ? axis(side).names() : List.of());
            if (list != null) {
                Optional<Integer> otherBase = Optional.ofNullable(lists.get(side.other()))
                        .flatMap(other -> other.evidentBase(axis(side.other())));
                names.addAll(
                        list.namesOf(axis(side).against(list.names().stream()), options.indexBase(), otherBase, file));
                names.addAll(list.names());
            }
            Optional<NameList> order = Optional.ofNullable(list).or(() -> NameList.implied(file, axis(side)));
            rosters.put(side, Roster.of(words.label(side), names, order, naming.of(side), file, notes));
        }
        return rosters;
    }

    Associations associations(Map<Side, Roster> rosters, Notes notes) {
        Roster diseases = Objects.requireNonNull(rosters.get(Side.DISEASE));
        Roster mirnas = Objects.requireNonNull(rosters.get(Side.MIRNA));
        boolean straight = firstSide == Side.DISEASE;
        UnaryOperator<Pair> placed = pair -> new Pair(
                diseases.places()[straight ? pair.disease() : pair.mirna()],
                mirnas.places()[straight ? pair.mirna() : pair.disease()]);
        Associations all = Associations.of(
                diseases.entities(),
                mirnas.entities(),
                pairs.stream().map(placed).toList());
        notes.count(options.path(), "merged", listed - all.pairs().size(), "repeated pair", "");
        for (Side side : Side.values()) {
            long lonely = IntStream.range(0, all.size(side))
                    .filter(i -> all.degree(side, i) == 0)
                    .count();
            notes.count(options.path(), "kept", lonely, all.entities(side).label(), " with no pair");
        }
        // A study's reports of a pair are joined later, but each report that names none would count as a study.
        Set<Report> unnamed = new HashSet<>();
        return all.reportedBy(reports.stream()
                .map(report -> new Report(placed.apply(report.pair()), report.study(), report.period(), report.claim()))
                .filter(report -> report.named() || unnamed.add(report))
                .toList());
    }
}
