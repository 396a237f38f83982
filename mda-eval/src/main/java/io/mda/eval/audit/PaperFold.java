package io.mda.eval.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.eval.protocol.GivenFolds;
import io.mda.eval.protocol.ListedPair;
import io.mda.tables.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One fold of a paper, as its files list it.
 *
 * @param training none if the paper's training pairs were not given
 */
record PaperFold(List<ListedPair> test, List<ListedPair> training) {
    /** Takes a file of training pairs for each fold, or none. The files of the tests may mark rows for training too. */
    static List<PaperFold> read(GivenFolds.Parameters folds, List<Path> trainingFiles, Dataset dataset) {
        // Beside training files, each of several files stands for one fold by its place, whatever numbers it holds.
        Comparator<ListedPair> order = folds.file().size() > 1 && !trainingFiles.isEmpty()
                ? Comparator.comparingInt(row -> folds.file().indexOf(row.file()))
                : Comparator.comparingInt(ListedPair::repeat).thenComparingInt(ListedPair::fold);
        Map<ListedPair, List<ListedPair>> byFold = new TreeMap<>(order);
        GivenFolds.asListed(folds.file(), folds, dataset)
                .forEach(row ->
                        byFold.computeIfAbsent(row, any -> new ArrayList<>()).add(row));
        if (!trainingFiles.isEmpty() && trainingFiles.size() != byFold.size()) {
            throw new InputException("--folds has " + Phrases.count(byFold.size(), "fold") + ", but --training names "
                    + Phrases.count(trainingFiles.size(), "file") + ". Give one for each fold, in the same order.");
        }
        List<PaperFold> read = new ArrayList<>();
        for (List<ListedPair> rows : byFold.values()) {
            List<ListedPair> training =
                    new ArrayList<>(rows.stream().filter(ListedPair::training).toList());
            if (!trainingFiles.isEmpty()) {
                training.addAll(trainingRows(trainingFiles.get(read.size()), folds, dataset));
            }
            List<ListedPair> test = rows.stream().filter(row -> !row.training()).toList();
            if (test.isEmpty()) {
                throw InputException.at(rows.get(0).file(), rows.get(0).line(), "this row's fold has no test row.");
            }
            read.add(new PaperFold(test, training));
        }
        requireSameOrder(read);
        return read;
    }

    /** Returns all of a file's rows or, if it marks some for training, those. */
    private static List<ListedPair> trainingRows(Path file, GivenFolds.Parameters folds, Dataset dataset) {
        List<ListedPair> rows = GivenFolds.asListed(List.of(file), folds, dataset);
        List<ListedPair> training = rows.stream().anyMatch(ListedPair::training)
                ? rows.stream().filter(ListedPair::training).toList()
                : rows;
        if (associations(training).isEmpty()) {
            throw InputException.in(file, "this lists no association to train on.");
        }
        return training;
    }

    /** One fold's test is in every other fold's training, so files in the wrong order would look like a leak. */
    private static void requireSameOrder(List<PaperFold> folds) {
        for (PaperFold fold : folds) {
            int own = fold.inBoth(true).size();
            if (2 * own > fold.tested().size()
                    && folds.stream()
                            .anyMatch(other -> !other.training.isEmpty()
                                    && 2
                                                    * new PaperFold(fold.test, other.training)
                                                            .inBoth(true)
                                                            .size()
                                            < own)) {
                throw new InputException(
                        "Training file " + (folds.indexOf(fold) + 1)
                                + " holds most of its fold's test pairs, and another does not. Are they in the same order as the folds?");
            }
        }
    }

    /** Returns the associations that are tested. */
    List<Pair> tested() {
        return associations(test);
    }

    /** Returns the associations that are trained on: those listed, or else all but the tested ones. */
    Set<Pair> trained(Associations known) {
        return Set.copyOf(training.isEmpty() ? known.without(tested()).pairs() : associations(training));
    }

    private static List<Pair> associations(List<ListedPair> rows) {
        return rows.stream()
                .filter(ListedPair::positive)
                .map(ListedPair::pair)
                .distinct()
                .toList();
    }

    /** Returns the test's associations, or its rows labelled 0, that training lists with the same label. */
    List<ListedPair> inBoth(boolean positive) {
        Map<Pair, List<ListedPair>> trained = training.stream()
                .filter(row -> row.positive() == positive)
                .collect(Collectors.groupingBy(ListedPair::pair));
        Set<Pair> seen = new HashSet<>();
        return test.stream()
                .filter(row -> row.positive() == positive
                        && trained.getOrDefault(row.pair(), List.of()).stream().anyMatch(row::repeats)
                        && seen.add(row.pair()))
                .toList();
    }
}
