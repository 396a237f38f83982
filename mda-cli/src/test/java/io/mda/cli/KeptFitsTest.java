package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.cache.CacheKey;
import io.mda.eval.Mda;
import io.mda.spec.Contestant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptFitsTest {
    private static final String SLOW = """
            import io.mda.api.*;
            import java.nio.file.*;
            public class Slow implements Predictor<Slow.Parameters> {
                public record Parameters(@Parameter(doc = "A factor.") Path weight, @Parameter(doc = "A term.", defaults = "0") int shift) {}
                public About about() { return About.of("slow", "Is slow enough to keep, and logs its fits."); }
                public Prediction predict(Training training, Parameters given) {
                    try {
                        Thread.sleep(300);
                        Files.writeString(given.weight().resolveSibling("fits"), "x", StandardOpenOption.APPEND);
                        double weight = Double.parseDouble(Files.readString(given.weight()));
                        return Prediction.of(training.scores(PredictorSpec.of("degree")).map(score -> weight * score + given.shift()));
                    } catch (Exception e) { throw new IllegalStateException(e); }
                }
            }""";

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        System.setProperty("mda.cache", folder.resolve("cache").toString());
        PluginJar.of(folder, "Slow", Predictor.class, SLOW);
        Files.writeString(folder.resolve("weight"), "1");
        Ward.pairs(folder);
    }

    @AfterEach
    void forget() {
        System.clearProperty("mda.cache");
    }

    /** Returns an answer, after checking how many fits it took. */
    private String ask(int fits, String... more) throws IOException {
        Files.writeString(folder.resolve("fits"), "");
        Cli result = Cli.run(Stream.concat(
                        Stream.of(
                                "predict",
                                "--all",
                                "--format",
                                "json",
                                "--associations",
                                folder.resolve("pairs.tsv"),
                                "--plugins",
                                folder.resolve("Slow.jar"),
                                "--predictor",
                                "slow",
                                "--set",
                                "weight=" + folder.resolve("weight")),
                        Stream.of(more))
                .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(Files.size(folder.resolve("fits"))).isEqualTo(fits);
        return result.out();
    }

    @Test
    void bothFitsAreKeptUntilAnythingTheyRestOnChanges() throws IOException {
        String first = ask(2);
        assertThat(first).contains("by-date").isEqualTo(ask(0));
        assertThat(ask(0, "--novel", "--top", "1")).isNotEqualTo(first);

        try (Stream<Path> entries = Files.list(folder.resolve("cache"))) {
            for (Path entry : entries.toList()) {
                Files.write(entry, Arrays.copyOf(Files.readAllBytes(entry), (int) Files.size(entry) / 2));
            }
        }
        assertThat(ask(2)).isEqualTo(first);

        assertThat(ask(2, "--set", "shift=1")).isNotEqualTo(first);
        ask(2, "--backend", "ojalgo");
        Files.writeString(folder.resolve("weight"), "2");
        String doubled = ask(2);
        assertThat(doubled).isNotEqualTo(first);
        Files.writeString(folder.resolve("pairs.tsv"), "Gout\thsa-mir-9004\t29200001\n", StandardOpenOption.APPEND);
        assertThat(ask(2)).isNotEqualTo(doubled);
    }

    @Test
    void aProgramsFitsHaveNoKey() {
        Mda mda = Mda.builder().allowCommands(true).build();
        Function<PredictorSpec, Optional<CacheKey>> key =
                spec -> mda.cacheKey(mda.dataset("synthetic"), new Contestant("x", spec, null, null));
        PredictorSpec program = PredictorSpec.of("command").with("run", List.of("true"));
        assertThat(key.apply(program)).isEmpty();
        assertThat(key.apply(PredictorSpec.of("stack").with("predictors", List.of(program))))
                .isEmpty();
        assertThat(key.apply(PredictorSpec.of("stack"))).isPresent();
    }
}
