package io.mda.biology;

import io.mda.api.About;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import io.mda.biology.alignment.Aligner;
import io.mda.biology.alignment.Scoring;
import io.mda.tables.columns.TableFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** How well two sequences align from end to end. An entity with several sequences takes its best match. */
public final class Sequence implements SimilarityMeasure<Sequence.Parameters> {
    /** Where the sequences are, and how an alignment is scored. */
    public record Parameters(
            @Parameter(doc = "FASTA, or a table of names and sequences; by default the dataset's own sequences.")
            Optional<TableFile> sequences,

            @Parameter(doc = "The score of two equal letters.", defaults = "1", above = 0)
            double match,

            @Parameter(doc = "The score of two different letters.", defaults = "-1")
            double mismatch,

            @Parameter(doc = "The score of a letter that faces a gap.", defaults = "-1", max = 0)
            double gap) {
        public Parameters {
            if (mismatch >= match) {
                throw new IllegalArgumentException(
                        "mismatch (" + mismatch + ") must be less than match (" + match + ")");
            }
        }
    }

    @Override
    public About about() {
        return About.of("sequence", "The Needleman-Wunsch global alignment score of two sequences, scaled to 0..1.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        Entities entities = training.entities(side);
        Function<Entity, List<String>> sequencesOf = Sequence::stated;
        if (parameters.sequences().isPresent()) {
            sequencesOf = SequenceFile.read(parameters.sequences().get(), entities, side)::of;
        }
        Strands strands = Strands.of(entities.all().stream().map(sequencesOf).toList());
        if (strands.all().isEmpty() && parameters.sequences().isEmpty()) {
            throw new InputException("The dataset has no " + entities.label()
                    + " sequences. Give 'sequence' a file, as in {type: sequence, sequences: hairpin.fa}.");
        }
        String source =
                parameters.sequences().map(file -> file.path().toString()).orElse("");
        Pairwise pairwise =
                new Pairwise(training, side, "sequence", source, i -> strands.starts()[i + 1] > strands.starts()[i]);
        Scoring scoring = new Scoring(parameters.match(), parameters.mismatch(), parameters.gap());
        Aligner aligner = Aligner.of(strands.all(), scoring);
        return pairwise.compute(i -> {
            double[] best = strands.withEarlier(i, aligner, scoring);
            return j -> best[j];
        });
    }

    /** Returns an outsider's similarity to each of some entities, under the default scoring. */
    static double[] similarities(Entity outsider, Entities entities) {
        Strands strands = Strands.of(Stream.concat(entities.all().stream(), Stream.of(outsider))
                .map(Sequence::stated)
                .toList());
        Scoring scoring = new Scoring(1, -1, -1);
        return strands.withEarlier(entities.size(), Aligner.of(strands.all(), scoring), scoring);
    }

    /** Entity i has the sequences from {@code starts[i]} up to {@code starts[i + 1]}. */
    private record Strands(List<String> all, int[] starts) {
        static Strands of(List<List<String>> byEntity) {
            int[] starts = new int[byEntity.size() + 1];
            for (int i = 0; i < byEntity.size(); i++) {
                starts[i + 1] = starts[i] + byEntity.get(i).size();
            }
            return new Strands(byEntity.stream().flatMap(List::stream).toList(), starts);
        }

        /** Returns an entity's best match with each one before it. */
        double[] withEarlier(int i, Aligner aligner, Scoring scoring) {
            double[] best = new double[i];
            for (int own = starts[i]; own < starts[i + 1]; own++) {
                double[] scores = aligner.scores(own, starts[i]);
                for (int j = 0; j < i; j++) {
                    for (int other = starts[j]; other < starts[j + 1]; other++) {
                        int longer =
                                Math.max(all.get(own).length(), all.get(other).length());
                        best[j] = Math.max(best[j], scoring.scale(scores[other], longer));
                    }
                }
            }
            return best;
        }
    }

    private static List<String> stated(Entity entity) {
        List<String> sequences = entity.attribute(Entity.SEQUENCE).stream()
                .map(SequenceFile::normalised)
                .toList();
        if (!sequences.stream().allMatch(sequence -> sequence.matches("[A-Z]{1," + SequenceFile.LONGEST + "}"))) {
            throw new InputException("A sequence of '" + entity.name() + "' is not 1 to 20,000 letters.");
        }
        return sequences;
    }
}
