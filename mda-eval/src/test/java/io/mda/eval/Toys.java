package io.mda.eval;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entities;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Plugin;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Rank;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Small plugins, since this module sees no algorithm. */
public final class Toys {
    private Toys() {}

    public static Mda.Builder builder(Plugin<?>... more) {
        Mda.Builder builder = Mda.builder()
                .plugin(new Degree())
                .plugin(new Blocks())
                .plugin(new Overlap())
                .plugin(new Sum())
                .plugin(new Vote());
        List.of(more).forEach(builder::plugin);
        return builder;
    }

    public static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each string is a disease; a 1 is a known pair. */
    public static Associations associations(String... rows) {
        List<Pair> pairs = new ArrayList<>();
        for (int d = 0; d < rows.length; d++) {
            for (int m = rows[d].indexOf('1'); m >= 0; m = rows[d].indexOf('1', m + 1)) {
                pairs.add(new Pair(d, m));
            }
        }
        return Associations.of(entities("disease", rows.length), entities("miRNA", rows[0].length()), pairs);
    }

    public static Entities entities(String label, int size) {
        return Entities.named(
                label,
                IntStream.range(0, size)
                        .mapToObj(i -> label.charAt(0) + "" + (100 + i))
                        .toList());
    }

    public static Matrix degrees(Associations known) {
        return Matrix.of(
                known.diseases(),
                known.mirnas(),
                (d, m) -> (known.degree(Side.DISEASE, d) + 1.0) * (known.degree(Side.MIRNA, m) + 1));
    }

    public static Predictor<NoParameters> predictor(String id, Function<Training, Matrix> scores) {
        return new Predictor<NoParameters>() {
            @Override
            public About about() {
                return About.of(id, "A test's predictor.");
            }

            @Override
            public Prediction predict(Training training, NoParameters none) {
                return Prediction.of(scores.apply(training));
            }
        };
    }

    public static SimilarityMeasure<NoParameters> similarity(String id, BiFunction<Training, Side, Similarity> values) {
        return new SimilarityMeasure<NoParameters>() {
            @Override
            public About about() {
                return About.of(id, "A test's similarity.");
            }

            @Override
            public Similarity compute(Training training, Side side, NoParameters none) {
                return values.apply(training, side);
            }
        };
    }

    public static DatasetSource<NoParameters> dataset(String id, Dataset data) {
        return new DatasetSource<NoParameters>() {
            @Override
            public About about() {
                return About.of(id, "A test's dataset.");
            }

            @Override
            public Dataset load(NoParameters none, long seed) {
                return data;
            }
        };
    }

    static final class Degree implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of("degree", "Multiplies degrees.");
        }

        @Override
        public Prediction predict(Training training, NoParameters none) {
            return Prediction.of(degrees(training.associations()));
        }
    }

    /** Three clusters a side, whose pairs lie mostly within a cluster; {@code cluster} tells the diseases' apart. */
    static final class Blocks implements DatasetSource<Blocks.Size> {
        record Size(
                @Parameter(doc = "Entities a side.", defaults = "18", min = 2)
                int size) {}

        @Override
        public About about() {
            return About.of("blocks", "Planted clusters.");
        }

        @Override
        public Dataset load(Size parameters, long seed) {
            SplittableRandom random = new SplittableRandom(5);
            int size = parameters.size();
            List<Pair> pairs = IntStream.range(0, size * size)
                    .mapToObj(cell -> new Pair(cell / size, cell % size))
                    .filter(pair -> random.nextDouble() < (pair.disease() % 3 == pair.mirna() % 3 ? 0.7 : 0.03))
                    .toList();
            Similarity cluster = Similarity.of(Matrix.of(size, size, (a, b) -> a % 3 == b % 3 ? 1 : 0));
            return Dataset.of(Associations.of(entities("disease", size), entities("miRNA", size), pairs))
                    .offering(Side.DISEASE, "cluster", Offer.of(cluster))
                    .offering(Side.DISEASE, "tainted", new Offer.Fixed(() -> cluster, true));
        }
    }

    static final class Overlap implements SimilarityMeasure<Overlap.Power> {
        record Power(
                @Parameter(doc = "The exponent.", defaults = "1", above = 0)
                double power) {}

        @Override
        public About about() {
            return About.of("overlap", "Counts shared partners.");
        }

        @Override
        public Similarity compute(Training training, Side side, Power parameters) {
            Matrix known = training.associations().toMatrix();
            Matrix shared = side == Side.DISEASE
                    ? training.algebra().timesTranspose(known, known)
                    : training.algebra().transposeTimes(known, known);
            return Similarity.of(shared.map(count -> Math.pow(count, parameters.power())));
        }
    }

    static final class Sum implements SimilarityMeasure<Sum.Parts> {
        record Parts(@Parameter(doc = "What to add.") List<SimilaritySpec> of) {}

        @Override
        public About about() {
            return About.of("sum", "Adds similarities.");
        }

        @Override
        public Similarity compute(Training training, Side side, Parts parts) {
            return Similarity.of(parts.of().stream()
                    .map(part -> training.similarity(side, part).values())
                    .reduce((a, b) -> a.combine(b, Double::sum))
                    .orElseThrow());
        }
    }

    static final class Vote implements Predictor<Vote.Parameters> {
        enum Mode {
            PLAIN,
            WITH_NOISE
        }

        record Parameters(
                @Parameter(doc = "Who votes.", defaults = "{type: sum, of: [overlap]}")
                SimilaritySpec diseaseSimilarity,

                @Parameter(doc = "A negative sign ranks upside down.", defaults = "1", min = -1, max = 1)
                double sign,

                @Parameter(doc = "Unused.", defaults = "50%")
                Rank rank,

                @Parameter(doc = "Whether to break ties at random.", defaults = "with-noise")
                Mode mode,

                @Parameter(doc = "Unused.") Optional<Path> file) {
            Parameters {
                if (sign == 0) {
                    throw new IllegalArgumentException("sign must not be zero");
                }
            }
        }

        @Override
        public About about() {
            return About.of("vote", "Similar diseases vote.");
        }

        @Override
        public Prediction predict(Training training, Parameters parameters) {
            Matrix votes = training.algebra()
                    .multiply(
                            training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                                    .values(),
                            training.associations().toMatrix());
            SplittableRandom random = training.random();
            return Prediction.of(votes.map(
                    vote -> parameters.sign() * vote + (parameters.mode() == Mode.PLAIN ? 0 : random.nextDouble())));
        }
    }
}
