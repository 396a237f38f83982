package io.mda.data.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.cache.Cache;
import io.mda.eval.Mda;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParsedDatasetTest {
    @TempDir
    Path folder;

    private int reads;

    private Dataset load(Path pairs, Path similarity) {
        return ParsedDataset.once(
                new Cache(folder.resolve("cache"), 1 << 20, Duration.ZERO), "test", new NoParameters(), () -> {
                    reads++;
                    return Mda.create()
                            .dataset(DatasetSpec.of("files")
                                    .with("associations", pairs)
                                    .with("disease-similarities", Map.of("semantic", similarity)));
                });
    }

    private Path old(String name, String text) throws IOException {
        return Files.setLastModifiedTime(Files.writeString(folder.resolve(name), text), FileTime.fromMillis(0));
    }

    @Test
    void aKeptDatasetEqualsTheOneReadUntilAFileChanges() throws IOException {
        String rows =
                "disease,miRNA,PMID\nM\u00e9ni\u00e8re,mir-1,25510000\nGout,mir-2,22050000\nGout,mir-2,\nGout,mir-1,22050000\n";
        Path pairs = old("pairs.csv", rows);
        Path similarity = old("similarity.csv", "a,b,value\nGout,M\u00e9ni\u00e8re,0.5\nGout,Flu,0.25\n");
        Dataset read = load(pairs, similarity);
        Dataset kept = load(pairs, similarity);
        assertThat(reads).isEqualTo(1);
        Function<Dataset, List<Object>> content = it -> List.of(
                it.entities(Side.DISEASE).all(),
                it.entities(Side.MIRNA).all(),
                it.associations().pairs(),
                it.associations().reports(),
                it.notes(),
                it.inputs(),
                ((Offer.Fixed) it.offers(Side.DISEASE).get("semantic"))
                        .matrix()
                        .get()
                        .values(),
                it.offers(Side.MIRNA),
                it.vocabulary(Side.DISEASE).orElseThrow().names());
        assertThat(content.apply(kept)).isEqualTo(content.apply(read));

        Dataset changed = load(old("pairs.csv", rows.replace("25510000", "25510001")), similarity);
        assertThat(changed.associations().checksum())
                .isNotEqualTo(kept.associations().checksum());
        assertThat(reads).isEqualTo(2);
    }

    @Test
    void aFileThatWasJustWrittenIsNotTrustedToHaveHeldStill() throws IOException {
        Path similarity = old("similarity.csv", "a,b,value\nGout,Flu,0.25\n");
        Path pairs = Files.setLastModifiedTime(
                old("pairs.csv", "disease,miRNA\nGout,mir-1\nFlu,mir-2\n"),
                FileTime.from(Instant.now().plusSeconds(60)));
        load(pairs, similarity);
        load(pairs, similarity);
        assertThat(reads).isEqualTo(2);
    }
}
