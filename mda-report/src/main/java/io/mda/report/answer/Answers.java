package io.mda.report.answer;

import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.eval.predict.Knowledge;
import io.mda.eval.predict.Publications;
import io.mda.eval.predict.Ranking;
import io.mda.eval.predict.SortedList;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.names.Doubts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Words the answers that one dataset and predictor give.
 *
 * @param name what the user called the dataset
 * @param predictor what the user called the predictor
 * @param sources whom to credit for them
 */
public record Answers(Dataset dataset, String name, String predictor, List<String> sources) {
    static final String LISTED_IN = "listed-in: other databases that already have the pair. They change no score.";

    /** Words a ranking of candidates. */
    public Answer of(Ranking ranking) {
        return new RankingAnswer(this, new Hyperlinks(dataset), ranking).answer();
    }

    /** Words a user's list, sorted for a disease. A reader gets the significant new rows first, and a file keeps the given order. */
    public Answer of(SortedList list, boolean forReader) {
        return new ListAnswer(this, new Hyperlinks(dataset), list, forReader).answer();
    }

    /** Words what is published. */
    public Answer of(Publications publications) {
        return new KnownAnswer(this, new Hyperlinks(dataset), publications).answer();
    }

    /** Words the diseases that a set points to. */
    public Answer of(Enrichment enrichment) {
        return new EnrichmentAnswer(this, new Hyperlinks(dataset), enrichment).answer();
    }

    Doubts doubts() {
        return new Doubts(dataset);
    }

    /** Explains the mark of a doubtful disease, if one of these has it. */
    Optional<String> onDoubtful(Stream<String> diseases) {
        return diseases.distinct()
                .flatMap(disease -> doubts().ofDisease(disease).stream())
                .findFirst()
                .map(doubt -> "(doubtful): " + doubt + ".");
    }

    String coverage() {
        return Knowledge.coverage(dataset);
    }

    String label(Side side) {
        return dataset.entities(side).label();
    }

    String column(Side side) {
        return label(side).toLowerCase(Locale.ROOT);
    }

    String method() {
        return "by " + predictor + " on " + name + ".";
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency of every user's.
    static String format(String layout, Object... values) {
        return String.format(Locale.ROOT, layout, values);
    }
}
