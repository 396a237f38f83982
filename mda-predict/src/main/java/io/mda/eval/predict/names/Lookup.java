package io.mda.eval.predict.names;

import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.names.Closeness;
import io.mda.names.MirnaNames;
import io.mda.names.NameMatcher;
import io.mda.names.Synonyms;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Turns a name, typed or in a file of evidence, into one of the dataset's entities, or into a newcomer that biology can
 * place.
 */
public final class Lookup {

    /**
     * What became of a name.
     *
     * @param subject what it stands for here, if that is one thing
     * @param reading what it means anywhere, or why it means nothing; a withdrawn miRNA may have a subject too
     */
    public record LookupResult(Optional<Subject> subject, Reading reading) {
        static LookupResult of(Subject subject) {
            return new LookupResult(
                    Optional.of(subject), new Reading(Status.KNOWN, List.of(subject.name()), List.of()));
        }

        boolean ambiguous() {
            return subject.isEmpty() && reading.meanings().size() > 1;
        }
    }

    private final Dataset dataset;
    private final Side side;
    private final NameMatcher matcher;
    private final Newcomers newcomers;

    public Lookup(Dataset dataset, Side side, Newcomers newcomers) {
        this.dataset = dataset;
        this.side = side;
        this.matcher = NameMatcher.of(dataset, side);
        this.newcomers = newcomers;
    }

    /** Returns what a typed name stands for, or refuses it with the reason. */
    public Subject find(String typed) {
        if (Names.key(typed).isEmpty()) {
            throw new InputException("The " + dataset.entities(side).label() + "'s name is empty.");
        }
        LookupResult answer = Objects.requireNonNull(answers(List.of(typed)).get(typed));
        // A name that only the ontology holds is ranked from all the biology that covers it.
        return answer.subject()
                .filter(subject ->
                        !subject.newcomer() || inVocabulary(subject.name()).isPresent())
                .or(() -> answer.ambiguous()
                        ? Optional.empty()
                        : newcomers.inAnyBiology(typed).map(newcomer -> Subject.of(side, newcomer)))
                .orElseThrow(() -> new Refusal(dataset, side).of(typed, answer.reading()));
    }

    /** Returns what each name stands for, leaving out those that stand for nothing here or are ambiguous. */
    public Map<String, Subject> findAll(List<String> names) {
        Map<String, Subject> found = new HashMap<>();
        answers(names).forEach((name, answer) -> answer.subject().ifPresent(subject -> found.put(name, subject)));
        return found;
    }

    /** Answers for miRNAs among the dataset's own alone, which spares aligning the sequences of all others. */
    public Map<String, LookupResult> ownAnswers(List<String> names) {
        Map<String, LookupResult> answers = new LinkedHashMap<>();
        names.forEach(name -> answers.put(name, asItself(name, false)));
        return answers;
    }

    /** Answers for each name, in order. */
    public Map<String, LookupResult> answers(List<String> names) {
        Map<String, LookupResult> answers = new LinkedHashMap<>();
        names.forEach(name -> answers.put(name, asItself(name, true)));
        Predicate<LookupResult> open = answer -> answer.subject().isEmpty() && !answer.ambiguous();
        Map<String, Newcomer> terms = newcomers.inOntology(answers.entrySet().stream()
                .filter(entry -> open.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList());
        answers.replaceAll(
                (name, answer) -> open.test(answer) ? asSomethingClose(name, answer.reading(), terms) : answer);
        return answers;
    }

    /** Looks for the very thing that a name means: among the dataset's entities, and then among those that it can place. */
    private LookupResult asItself(String name, boolean placing) {
        Optional<Subject> own = own(name, Closeness.ARM_OR_COPY);
        // A disease that is found needs no reading, which would wait for the ontologies. A miRNA may have been
        // withdrawn.
        if (own.isPresent() && side == Side.DISEASE) {
            return LookupResult.of(own.get());
        }
        Reading reading = matcher.read(name);
        if (reading.meanings().size() > 1) {
            // An arm that several precursors give is not their whole family.
            return new LookupResult(
                    own.filter(found -> found.entity().attribute(Entity.MEMBER).isEmpty()), reading);
        }
        if (!placing) {
            return new LookupResult(own, reading);
        }
        String written = side == Side.MIRNA ? MirnaNames.mended(name) : name;
        return new LookupResult(
                own.or(() -> inVocabulary(written))
                        .or(() -> reading.meanings().stream().findFirst().flatMap(this::inVocabulary)),
                reading);
    }

    /** Falls back on a disease's term in the dataset's own ontology, and then on a loose match. */
    private LookupResult asSomethingClose(String name, Reading reading, Map<String, Newcomer> terms) {
        if (side == Side.MIRNA) {
            return new LookupResult(Optional.empty(), reading);
        }
        Optional<Subject> found = Optional.ofNullable(terms.get(Names.key(name)))
                .map(this::ofTerm)
                .or(() -> own(name, Closeness.LOOSE))
                .or(() -> reading.listedUnder().size() == 1
                        ? asItself(reading.listedUnder().get(0), true).subject()
                        : Optional.empty());
        if (found.isPresent() || !reading.meanings().isEmpty()) {
            return new LookupResult(found, reading);
        }
        List<String> possible =
                reading.listedUnder().isEmpty() ? matcher.possibleMeanings(name) : reading.listedUnder();
        return new LookupResult(found, possible.isEmpty() ? reading : new Reading(Status.KNOWN, possible, List.of()));
    }

    private Optional<Subject> own(String name, Closeness weakest) {
        return matcher.findAsked(name, weakest).stream()
                .mapToObj(entity -> Subject.of(side, dataset.entities(side), entity))
                .findAny();
    }

    /** Returns the best-studied entity that is this very term, or else the term as a newcomer. */
    private Subject ofTerm(Newcomer term) {
        return Synonyms.sameTerm(dataset.entities(side), entity -> term.similarities()[entity])
                .mapToObj(entity -> Subject.of(side, dataset.entities(side), entity))
                .max(Comparator.comparingInt(subject -> subject.degree(dataset.associations())))
                .orElse(Subject.of(side, term));
    }

    private Optional<Subject> inVocabulary(String name) {
        return dataset.vocabulary(side)
                .flatMap(vocabulary -> vocabulary.find(name))
                .map(newcomer ->
                        own(newcomer.entity().name(), Closeness.SPELLING).orElseGet(() -> Subject.of(side, newcomer)));
    }
}
