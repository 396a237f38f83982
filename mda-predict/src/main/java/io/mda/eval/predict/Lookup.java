package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.biology.CommonNames;
import io.mda.biology.NameIndex;
import io.mda.eval.Mda;
import io.mda.tables.MirnaNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns a name, typed or in a file of evidence, into one of the dataset's entities, or into a newcomer that biology can
 * place.
 */
final class Lookup {

    /**
     * What became of a name.
     *
     * @param subject what it stands for here, if that is one thing
     * @param reading what it means anywhere, or why it means nothing; a withdrawn miRNA may have a subject too
     */
    record Outcome(Optional<Subject> subject, Reading reading) {
        static Outcome of(Subject subject) {
            return new Outcome(Optional.of(subject), new Reading(Status.KNOWN, List.of(subject.name()), List.of()));
        }

        boolean ambiguous() {
            return subject.isEmpty() && reading.meanings().size() > 1;
        }
    }

    private final Dataset dataset;
    private final Side side;
    private final NameIndex ownNames;
    private final Rows rows;
    private final Newcomers newcomers;
    private @Nullable Rows byCommonNames;

    Lookup(Mda mda, Dataset dataset, Side side, Kept kept) {
        this.dataset = dataset;
        this.side = side;
        // The rules on words are for diseases.
        this.ownNames = side == Side.DISEASE
                ? kept.once(NameIndex.class, "Reading names", () -> Rows.index(dataset.entities(side)))
                : new NameIndex();
        this.rows = new Rows(dataset, side, ownNames, name -> read(name).meanings());
        this.newcomers = new Newcomers(mda, dataset, side);
    }

    /** Returns what a typed name stands for, or refuses it with the reason. */
    Subject find(String typed) {
        if (Names.key(typed).isEmpty()) {
            throw new InputException("The " + dataset.entities(side).label() + "'s name is empty.");
        }
        Outcome answer = Objects.requireNonNull(answers(List.of(typed)).get(typed));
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
    Map<String, Subject> findAll(List<String> names) {
        Map<String, Subject> found = new HashMap<>();
        answers(names).forEach((name, answer) -> answer.subject().ifPresent(subject -> found.put(name, subject)));
        return found;
    }

    /** Answers for each name, in order. */
    Map<String, Outcome> answers(List<String> names) {
        Map<String, Outcome> answers = new LinkedHashMap<>();
        names.forEach(name -> answers.put(name, listed(name)));
        Predicate<Outcome> open = answer -> answer.subject().isEmpty() && !answer.ambiguous();
        Map<String, Newcomer> terms = newcomers.inOntology(answers.entrySet().stream()
                .filter(entry -> open.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList());
        answers.replaceAll((name, answer) -> open.test(answer) ? loosely(name, answer.reading(), terms) : answer);
        return answers;
    }

    /** Looks for the very thing that a name means. A disease's own name is found without waiting for the resolver. */
    private Outcome listed(String name) {
        return side == Side.MIRNA
                ? mirna(name)
                : rows.called(name).map(Outcome::of).orElseGet(() -> meant(name, Optional.empty()));
    }

    /** A miRNA's meaning goes before its spelling, so that a stray row named for an arm does not capture that arm. */
    private Outcome mirna(String name) {
        Optional<Subject> own = rows.called(name);
        List<String> joined = MirnaNames.joined(name);
        if (!joined.isEmpty()) {
            return new Outcome(own, new Reading(Status.KNOWN, joined, List.of()));
        }
        String mended = MirnaNames.mended(name);
        return meant(mended, own.or(() -> rows.called(mended)));
    }

    private Outcome meant(String name, Optional<Subject> own) {
        Reading reading = read(name);
        if (reading.meanings().size() > 1) {
            return new Outcome(own, reading);
        }
        Optional<String> meaning = reading.meanings().stream().findFirst();
        return new Outcome(
                meaning.flatMap(rows::meaning)
                        .or(() -> own)
                        .or(() -> inVocabulary(name))
                        .or(() -> meaning.flatMap(this::inVocabulary)),
                reading);
    }

    /** Falls back on the dataset's ontology, on what the name is listed under, and on looser wording. */
    private Outcome loosely(String name, Reading reading, Map<String, Newcomer> terms) {
        List<String> under = reading.listedUnder();
        Optional<Subject> found = Optional.ofNullable(terms.get(Names.key(name)))
                .map(term -> rows.bestStudied(Likeness.sameTerm(dataset, side, term.similarities())
                                .boxed())
                        .orElse(Subject.of(side, term)))
                .or(() -> under.size() == 1 ? listed(under.get(0)).subject() : Optional.empty())
                .or(() -> rows.alike(name));
        if (found.isPresent() || !reading.meanings().isEmpty() || side == Side.MIRNA) {
            return new Outcome(found, reading);
        }
        return under.isEmpty()
                ? byCommonName(name)
                : new Outcome(found, new Reading(reading.status(), under, List.of()));
    }

    /** A user's files have no resolver, which would need a download. The list of common names needs none. */
    private Outcome byCommonName(String name) {
        if (byCommonNames == null) {
            byCommonNames = new Rows(dataset, side, ownNames, CommonNames::meanings);
        }
        List<String> meanings = CommonNames.meanings(name);
        List<Subject> own = meanings.stream()
                .map(byCommonNames::meaning)
                .flatMap(Optional::stream)
                .toList();
        if (own.isEmpty()) {
            return new Outcome(Optional.empty(), Reading.UNKNOWN);
        }
        return meanings.size() == 1
                ? Outcome.of(own.get(0))
                : new Outcome(Optional.empty(), new Reading(Status.KNOWN, meanings, List.of()));
    }

    private Reading read(String name) {
        return dataset.vocabulary(side).map(known -> known.read(name)).orElse(Reading.UNKNOWN);
    }

    private Optional<Subject> inVocabulary(String name) {
        return dataset.vocabulary(side)
                .flatMap(vocabulary -> vocabulary.find(name))
                .map(newcomer -> rows.called(newcomer.entity().name()).orElseGet(() -> Subject.of(side, newcomer)));
    }
}
