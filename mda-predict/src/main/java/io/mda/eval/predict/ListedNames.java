package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.biology.Counterparts;
import io.mda.biology.Resolver;
import io.mda.eval.predict.lists.ListTable;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Refusal;
import io.mda.tables.Phrases;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What the names of a user's list mean in a dataset. Sorting and enrichment both ask here. */
final class ListedNames {
    private final boolean rodents;
    private final Map<String, String> counterparts = new HashMap<>();
    private final Map<String, Lookup.LookupResult> answers;

    /** Looks up every name, and refuses a list of which none is recognised. A miRNA that the dataset lacks is placed only if asked for. */
    ListedNames(Knowledge knowledge, MirnaList list, boolean placing) {
        rodents = list.counterparts();
        List<String> names = list.table().entries().stream()
                .map(ListTable.ListRow::name)
                .distinct()
                .toList();
        if (list.counterparts()) {
            Counterparts table = table(knowledge.dataset());
            names.forEach(name -> table.of(name).ifPresent(human -> counterparts.put(name, human)));
        }
        Lookup lookup = knowledge.lookup(Side.MIRNA);
        List<String> meant = names.stream().map(this::meant).toList();
        answers = placing ? lookup.answers(meant) : lookup.ownAnswers(meant);
        if (answers.values().stream()
                .allMatch(answer -> answer.subject().isEmpty()
                        && answer.reading().meanings().isEmpty())) {
            boolean foreign = answers.values().stream()
                    .anyMatch(answer -> answer.reading().status() == Vocabulary.Status.OTHER_SPECIES);
            throw InputException.in(
                    list.file(),
                    "none of its names is a "
                            + knowledge.dataset().entities(Side.MIRNA).label()
                            + " that the dataset knows. They look like " + Phrases.examples(names) + ". "
                            + (foreign && !rodents
                                    ? "They are of another species. For a mouse or a rat, add --counterparts to take them for the human miRNAs."
                                    : "If they are probe or gene ids, add a column of names such as hsa-miR-21-5p. If the names are in another column, give --mirna-column."));
        }
    }

    private static Counterparts table(Dataset dataset) {
        return dataset.vocabulary(Side.MIRNA)
                .flatMap(vocabulary ->
                        vocabulary instanceof Resolver resolver ? resolver.counterparts() : Optional.empty())
                .orElseThrow(() -> new InputException(
                        "--counterparts needs a dataset of human miRNAs from the catalogue, such as hmdd."))
                .get();
    }

    /** A rodent's name with no counterpart must not pass for the human miRNA of the same number. */
    private String meant(String name) {
        return rodents ? counterparts.getOrDefault(name, Counterparts.withSpecies(name)) : name;
    }

    Lookup.LookupResult answer(String name) {
        return Objects.requireNonNull(answers.get(meant(name)));
    }

    /** Returns the human miRNA that a rodent's was taken for. */
    Optional<String> counterpart(String name) {
        return Optional.ofNullable(counterparts.get(name));
    }

    /** Says, as a clause, why a name stands for nothing. */
    String obstacle(String name) {
        Vocabulary.Reading reading = answer(name).reading();
        return rodents && reading.status() == Vocabulary.Status.OTHER_SPECIES
                ? "it has no one human counterpart"
                : Refusal.why(name, reading);
    }
}
