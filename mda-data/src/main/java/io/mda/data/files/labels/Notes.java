package io.mda.data.files.labels;

import io.mda.api.Dataset;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.Table;
import io.mda.tables.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What was read and how, gathered for the dataset. */
public final class Notes {

    private final List<String> sentences = new ArrayList<>();
    private final Set<Path> files = new LinkedHashSet<>();

    public void read(Path file) {
        files.add(file);
    }

    public void add(Path file, String clause) {
        sentences.add(file.getFileName() + ": " + clause + ".");
    }

    /** Says what was done to some things, if there were any. */
    public void count(Path file, String verb, long count, String noun, String rest) {
        if (count > 0) {
            add(file, verb + " " + Phrases.count(count, noun) + rest);
        }
    }

    public Consumer<String> on(Path file) {
        return clause -> add(file, clause);
    }

    /** Opens a table. Of several sheets, takes one that alone could be what is wanted. */
    public Table open(TableSource source, Predicate<List<Row>> plausible) {
        read(source.path());
        return source.open(plausible, on(source.path()));
    }

    public List<String> sentences() {
        return List.copyOf(sentences);
    }

    public Dataset addedTo(Dataset dataset) {
        return added(dataset, files, sentences);
    }

    /** Returns a dataset with more files among its inputs, and more notes. */
    public static Dataset added(Dataset dataset, Collection<Path> files, List<String> sentences) {
        Dataset noted = dataset;
        for (Path file : files) {
            noted = noted.readFrom(file);
        }
        for (String sentence : sentences) {
            noted = noted.noting(sentence);
        }
        return noted;
    }
}
