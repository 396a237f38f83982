package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionCommandsTest {
    private static final String SEARCH_9001 = "https://pubmed.ncbi.nlm.nih.gov/?term="
            + URLEncoder.encode(
                    "(\"mir-9001\" OR \"mir-9001-5p\" OR \"mir-9001-3p\" OR \"microRNA-9001\" OR \"miRNA-9001\") AND (gout)",
                    StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    private Path list;

    @BeforeEach
    void write() throws IOException {
        list = Files.writeString(folder.resolve("list.tsv"), Ward.LIST);
    }

    private Cli ask(Object... args) throws IOException {
        return Cli.run(Stream.concat(Stream.of(args), Stream.of("--associations", Ward.pairs(folder)))
                .toArray());
    }

    @Test
    void knownGivesARowForEachPairAndForOnePairEachReport() throws IOException {
        assertThat(ask("known", "--disease", "gout", "--format", "tsv")
                        .out()
                        .replace(SEARCH_9001, "LINK")
                        .replace(SEARCH_9001.replace("9001", "9002"), "LINK")
                        .lines())
                .containsExactly(
                        "disease\tmirna\treports\tfirst-year\tlast-year\tcausal\tkinds\tdirection\tpmids\tsubtypes\tnote\tpubmed",
                        "Gout\thsa-mir-9001\t2\t2015\t2018\t\t\t\t29200000; 25510000\t\t\tLINK",
                        "Gout\thsa-mir-9002\t1\t2012\t2012\t\t\t\t22050000\t\t\tLINK");
        assertThat(ask("known", "--disease", "gout", "--mirna", "miR-9001", "--format", "tsv")
                        .out()
                        .lines())
                .hasSize(3)
                .first()
                .asString()
                .contains("\tpmids\tdescription\t");
        assertThat(ask("known", "--all", "--format", "tsv").out().lines()).hasSize(1 + 6);
        assertThat(ask("known", "--all", "--disease", "gout").status()).isEqualTo(2);
        assertThat(ask("known").status()).isEqualTo(2);
    }

    @Test
    void aListComesBackAsSheWroteItWithOurColumnsAfterHers() throws IOException {
        assertThat(ask("predict", "--disease", "gout", "--mirnas", list, "--predictor", "degree", "--format", "tsv")
                        .out()
                        .replace(SEARCH_9001, "LINK")
                        .replace(SEARCH_9001.replace("9001", "9003"), "LINK")
                        .lines())
                .containsExactly(
                        "miRNA\tlog2FC\tnote\tresolved\tstatus\trank\treports\tpmids\tmda-note\tdirection\tpublished-direction\tpubmed\tlisted-in",
                        "hsa-miR-9001-5p\t-1.50\t'=1+1\thsa-mir-9001\tknown\t\t2\t29200000; 25510000\tpublished\tdown\t\tLINK\t",
                        "miR-9003\t1e-9\t<b>x</b>\thsa-mir-9003\tcandidate\t1\t\t\tthe pair is not in this dataset\tup\t\tLINK\t",
                        "'=1+1\t007\t\t\tunrecognised\t\t\t\tthe dataset holds nothing on it\tup\t\t\t");
    }

    @Test
    void aWorkbookAndAPageKeepTextAsText() throws IOException {
        for (String name : List.of("x.xlsx", "x.html")) {
            assertThat(ask(
                                    "predict",
                                    "--disease",
                                    "gout",
                                    "--mirnas",
                                    list,
                                    "--predictor",
                                    "degree",
                                    "--out",
                                    folder.resolve(name))
                            .status())
                    .isZero();
        }
        List<List<String>> cells = Ward.cells(folder.resolve("x.xlsx"));
        assertThat(cells.get(1)).startsWith("hsa-miR-9001-5p", "-1.5", "=1+1");
        assertThat(cells.get(3)).startsWith("=1+1", "007");
        Document page = Jsoup.parse(folder.resolve("x.html"));
        assertThat(page.select("b, main script, img, form")).isEmpty();
        assertThat(page.select("meta[http-equiv]").attr("content")).contains("script-src 'sha256-");
        assertThat(page.text()).contains("<b>x</b>", "Track record", "Sources");
        assertThat(page.select("a").eachAttr("href"))
                .allMatch(link -> link.startsWith("https://"))
                .contains("https://pubmed.ncbi.nlm.nih.gov/29200000/");
    }

    @Test
    void becauseCitesItsPairsPapers() throws IOException {
        assertThat(ask("predict", "--disease", "gout", "--predictor", "degree", "--format", "tsv")
                        .out())
                .contains(
                        "hsa-mir-9001 with Gout [PMID 29200000, 25510000]; hsa-mir-9003 with <b>x</b> [PMID 22050001]");
    }

    @Test
    void noOutputReplacesTheList() throws IOException {
        assertThat(ask("enrich", "--mirnas", list, "--out", list).err()).contains("would overwrite");
        assertThat(ask("predict", "--disease", "gout", "--mirnas", list, "--out", list)
                        .err())
                .contains("would overwrite");
        assertThat(list).hasContent(Ward.LIST);
    }

    @Test
    void anExpressionTableGivenAsAssociationsIsPointedToTheListOption() {
        Cli refused = Cli.run("predict", "--all", "--associations", list, "--positive", "non-zero");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("list.tsv:1", "'log2FC'", "--mirnas");
    }
}
