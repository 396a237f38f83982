package io.mda.data.files.labels;

import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.names.Closeness;
import io.mda.names.NameMatch;
import io.mda.names.NameMatcher;
import io.mda.tables.Phrases;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Names in the order that a file of numbers or a bare matrix refers to.
 *
 * @param file where they are from
 * @param names in order
 * @param numbers each one's number, if the list gives them
 * @param numbersOnly whether the names are just the numbers that a file used, so that some may be absent
 * @param doubt the question on its first row, if the list itself does not show whether that is a header; or empty
 */
public record NameList(Path file, List<String> names, List<Long> numbers, boolean numbersOnly, String doubt) {
    public static final String INDEX_BASE = "The number of the first name, where the file does not show it.";

    /** Returns the order of a side that has no list: that of its numbers, or of a matrix's edge. */
    public static Optional<NameList> implied(Path file, WrittenNames axis) {
        if (!axis.isNumbered()) {
            return Optional.of(new NameList(file, axis.names(), List.of(), false, ""))
                    .filter(list -> axis.isEdge());
        }
        List<Long> numbers =
                axis.names().stream().map(Long::valueOf).distinct().sorted().toList();
        return Optional.of(
                new NameList(file, numbers.stream().map(String::valueOf).toList(), numbers, true, ""));
    }

    /** Tells whether this could be the list of an axis. */
    boolean fits(WrittenNames axis) {
        if (!axis.isNumbered()) {
            return unusedBy(axis).size() < names.size();
        }
        long last = numbers.isEmpty() ? names.size() : Collections.max(numbers);
        long highest = axis.range().getMax();
        return axis.isEdge() ? axis.names().size() == names.size() : highest == last || highest == last - 1;
    }

    private List<String> unusedBy(WrittenNames axis) {
        Set<String> used = axis.names().stream().map(Names::key).collect(Collectors.toSet());
        return names.stream().filter(name -> !used.contains(Names.key(name))).toList();
    }

    /** Returns the number of the first name, if an axis shows it by using 0 or the last name. */
    public Optional<Integer> evidentBase(WrittenNames axis) {
        boolean shown =
                axis.isNumbered() && (axis.range().getMin() == 0 || axis.range().getMax() >= names.size());
        return shown ? Optional.of(axis.range().getMin() == 0 ? 0 : 1) : Optional.empty();
    }

    /**
     * Returns a name for each place of an axis.
     *
     * @param base the number of the first name, as the user gave it
     * @param likelyBase the same, as the file's other column shows it
     * @param user the file that the axis is from
     */
    public List<String> namesOf(WrittenNames axis, Optional<Integer> base, Optional<Integer> likelyBase, Path user) {
        if (!axis.isNumbered()) {
            if (!fits(axis)) {
                throw InputException.in(
                        user,
                        "its names, such as " + Phrases.examples(axis.names()) + ", are not among those of " + file
                                + ". If they are in another of its columns, give the list's 'column'.");
            }
            askUnless(!unusedBy(axis).equals(names.subList(0, 1)), user + " has every name but the first");
            return axis.names();
        }
        if (axis.isPositions()) {
            return byPosition(
                    inOrder(axis.names().size(), user), axis, axis.range().getMin());
        }
        if (!numbers.isEmpty() && base.isEmpty()) {
            return byNumber(axis, user);
        }
        long low = axis.range().getMin();
        long high = axis.range().getMax();
        String list = Phrases.count(names.size(), "name") + " of " + file;
        String question = " from 0 or from 1. Give " + Phrases.option("index-base", "0|1") + ".";
        int first = base.or(() -> evidentBase(axis))
                .or(() -> likelyBase)
                .orElseThrow(() -> InputException.in(
                        user, "its numbers, " + low + " to " + high + ", may count the " + list + question));
        long reached = high - first + 1;
        askUnless(
                reached == names.size(), "it has " + names.size() + " names, and " + user + " uses the number " + high);
        if (low < first || reached > names.size()) {
            throw InputException.in(
                    user,
                    "it uses the number " + (low < first ? low : high) + ", but the " + list + " count from " + first
                            + ".");
        }
        return byPosition(names, axis, first);
    }

    private static List<String> byPosition(List<String> ordered, WrittenNames axis, long first) {
        return axis.names().stream()
                .map(number -> ordered.get((int) (Long.parseLong(number) - first)))
                .toList();
    }

    /** Returns the names for a table's labelled rows. The list replaces the labels by position, unless it holds them all in some spelling. */
    public List<String> replacing(List<String> labels, Side side, Path user, Notes notes) {
        NameMatcher listed = NameMatcher.of(names, side);
        List<NameMatch> matches = labels.stream()
                .map(label -> listed.match(label, Closeness.ARM_OR_COPY))
                .toList();
        if (matches.stream().allMatch(NameMatch::found)) {
            return labels;
        }
        if (labels.size() != names.size()) {
            throw InputException.in(
                    user,
                    "it has " + Phrases.count(labels.size(), "row") + ", but " + file + " has "
                            + Phrases.count(names.size(), "name") + " to replace their labels."
                            + (Math.abs(labels.size() - names.size()) == 1 ? doubt : ""));
        }
        for (int row = 0; row < labels.size(); row++) {
            if (matches.get(row).found()
                    && !matches.get(row).entities().contains(listed.entities().index(names.get(row)))) {
                throw InputException.in(
                        user,
                        "the names of " + file + " replace its labels in order, but " + Phrases.quote(labels.get(row))
                                + " is in another place there. Put the list in the order of the rows, or leave 'names' out.");
            }
        }
        notes.add(user, "replaced its labels, in order, by the names of " + file.getFileName());
        return names;
    }

    /** A header taken for a name, or a name for a header, would give every entity its neighbour's pairs. */
    private void askUnless(boolean confirmed, String finding) {
        if (!confirmed && !doubt.isEmpty()) {
            throw InputException.in(file, finding + "." + doubt);
        }
    }

    private List<String> byNumber(WrittenNames axis, Path user) {
        Map<String, String> byNumber = new HashMap<>();
        IntStream.range(0, names.size())
                .forEach(i -> byNumber.put(numbers.get(i).toString(), names.get(i)));
        long last = Collections.max(numbers);
        LongSummaryStatistics used = axis.range();
        boolean offByOne = byNumber.containsKey("0")
                ? used.getMin() > 0 && used.getMax() == last + 1
                : used.getMin() == 0 && used.getMax() < last;
        String advice = " If one counts from 0 and the other from 1, give this file's "
                + Phrases.option("index-base", "0|1") + ".";
        for (String number : axis.names()) {
            if (!byNumber.containsKey(number) && (offByOne || !numbersOnly)) {
                throw InputException.in(
                        user,
                        "it uses the number " + number + ", which " + file + " does not have."
                                + (offByOne ? advice : ""));
            }
        }
        return axis.names().stream()
                .map(number -> byNumber.getOrDefault(number, number))
                .toList();
    }

    /** Returns the names of the rows of a bare matrix. */
    private List<String> inOrder(int size, Path user) {
        if (numbersOnly) {
            long last = numbers.get(numbers.size() - 1);
            long first = last - size + 1;
            if (first == numbers.get(0) || (first == 1 && numbers.get(0) > 0)) {
                return LongStream.rangeClosed(first, last)
                        .mapToObj(Long::toString)
                        .toList();
            }
        } else if (size == names.size()) {
            return names;
        }
        throw InputException.in(
                user,
                "the matrix has " + size + " unnamed rows or columns, but " + file + " has "
                        + Phrases.count(names.size(), numbersOnly ? "number" : "name")
                        + " for that side. Check that the list belongs to this matrix, and that the lists of diseases and miRNAs are not swapped."
                        + (Math.abs(size - names.size()) == 1 ? doubt : ""));
    }
}
