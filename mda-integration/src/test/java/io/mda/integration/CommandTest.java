package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.History;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.PredictorSpec;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Split;
import io.mda.eval.Mda;
import io.mda.spec.plugin.Kind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The test programs are shell scripts")
@Timeout(120)
class CommandTest {
    private static final Mda MDA = Mda.builder().allowCommands(true).threads(1).build();
    private static final Dataset DATA = Dataset.of(Associations.of(
                    Entities.named("disease", List.of("Ménière, \"late\"", "asthma")),
                    Entities.named("miRNA", List.of("m1", "m2", "m3")),
                    List.of(new Pair(0, 0), new Pair(0, 1), new Pair(1, 1), new Pair(1, 2))))
            .offering(
                    Side.DISEASE,
                    "semantic",
                    Offer.of(Similarity.of(Matrix.ofRows(new double[] {1, 0.25}, new double[] {0.25, 1}))));
    private static final Matrix KNOWN = Matrix.ofRows(new double[] {1, 1, 0}, new double[] {0, 1, 1});
    private static final String ECHO = "cp \"$MDA_FOLD/associations.csv\" \"$MDA_FOLD/scores.csv\"";
    /** Leaves a grandchild running, and says which process and folder are its own. */
    private static final String HANG =
            "(sleep 600 & echo $! $MDA_FOLD > \"$0/p\"; mv \"$0/p\" \"$0/pid\"; wait) & wait";

    @TempDir
    Path scratch;

    private static PredictorSpec shell(String script, Path argument) {
        return PredictorSpec.of("command").with("run", List.of("sh", "-c", script, argument.toString()));
    }

    @Test
    void theProgramReceivesTheFoldAndItsScoresComeBack() throws IOException {
        PredictorSpec spec = shell("cp \"$MDA_FOLD\"/* \"$0\"; echo $MDA_FOLD > \"$0/where\"; " + ECHO, scratch)
                .with("similarities", List.of("semantic", "cosine"));

        assertThat(MDA.fit(DATA, spec).scores()).isEqualTo(KNOWN);

        assertThat(scratch.resolve("associations.csv")).hasContent("1,1,0\n0,1,1");
        assertThat(Files.readAllLines(scratch.resolve("diseases.txt"))).containsExactly("asthma", "Ménière, \"late\"");
        assertThat(scratch.resolve("mirnas.txt")).hasContent("m1\nm2\nm3");
        assertThat(scratch.resolve("disease-semantic.csv")).hasContent("1,0.25\n0.25,1");
        assertThat(Files.readAllLines(scratch.resolve("reports.csv"))).hasSize(1);
        assertThat(scratch.resolve("cut-off.txt")).doesNotExist();
        assertThat(scratch.resolve("mirna-cosine.csv")).exists();
        assertThat(scratch.resolve("mirna-semantic.csv")).doesNotExist();
        assertThat(Path.of(Files.readString(scratch.resolve("where")).strip()).getParent())
                .doesNotExist();
    }

    @Test
    void theProgramReceivesTheCutOffAndOnlyTheReportsBeforeIt() {
        Claim claim = new Claim(List.of("tissue", "blood"), Claim.Direction.UP, Claim.Causal.YES, "=One,\ntwo");
        Dataset reported = DATA.reportedBy(List.of(
                new Report(new Pair(0, 0), "", new Period(2001, 2004), Claim.NONE),
                new Report(new Pair(0, 0), "13", Period.at(2015), Claim.NONE),
                new Report(new Pair(0, 1), "12", Period.at(2012), Claim.NONE),
                new Report(new Pair(1, 1), "11", Period.at(2005.5), claim)));
        Split split = new History(reported.associations()).byDate(2010, Double.POSITIVE_INFINITY, 1);

        MDA.fit(reported.seenBy(split), shell("cp \"$MDA_FOLD\"/* \"$0\"; " + ECHO, scratch));

        assertThat(scratch.resolve("cut-off.txt")).hasContent("2010.0");
        assertThat(scratch.resolve("reports.csv"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent("""
                row,column,disease,mirna,study,year,earliest,latest,kinds,direction,causal,description
                1,1,asthma,m1,,2002.5,2001.0,2004.0,,,,
                2,2,"Ménière, ""late""\",m2,11,2005.5,2005.5,2005.5,blood;tissue,up,yes,"=One,
                two"
                """);
    }

    @Test
    void theProgramReceivesEverySequenceAsFasta() {
        Dataset sequenced = DATA.annotating(
                Side.MIRNA,
                mirna -> mirna.name().equals("m2") ? mirna.with(Entity.SEQUENCE, List.of("ACGU", "GGU")) : mirna);

        MDA.fit(sequenced, shell("cp \"$MDA_FOLD\"/* \"$0\"; " + ECHO, scratch));

        assertThat(scratch.resolve("mirnas.fasta")).hasContent(">m2\nACGU\n>m2\nGGU");
        assertThat(scratch.resolve("diseases.fasta")).doesNotExist();
    }

    @Test
    void theSeedFollowsTheRunsSeed() {
        PredictorSpec spec =
                shell("s=$(cat \"$MDA_FOLD/seed.txt\"); printf \"$s,0,0\\n0,0,0\" > \"$MDA_FOLD/scores.csv\"", scratch);
        Matrix first = MDA.fit(DATA, spec).scores();

        assertThat(MDA.fit(DATA, spec).scores()).isEqualTo(first);
        assertThat(Mda.builder()
                        .allowCommands(true)
                        .seed(2)
                        .build()
                        .fit(DATA, spec)
                        .scores())
                .isNotEqualTo(first);
    }

    @Test
    void argumentsArriveAsTypedWithNoShellBetween() throws IOException {
        String script = "cp \"$1/associations.csv\" \"$1/scores.csv\"; shift; printf '%s\\n' \"$@\" > \"$0/seen\"";
        PredictorSpec spec = PredictorSpec.of("command")
                .with("run", List.of("sh", "-c", script, scratch.toString(), "{fold}", "a b", "$HOME; *", "1.10"))
                .with("options", Map.of("rate", "0.50", "layers", List.of(64, 32), "fast", List.of()));

        MDA.fit(DATA, spec);

        assertThat(Files.readAllLines(scratch.resolve("seen")))
                .containsExactly("a b", "$HOME; *", "1.10", "--fast", "--layers", "64", "32", "--rate", "0.50");
    }

    @Test
    void theInputsAreTheFilesThatArgumentsNameAndNoImportIsGuessed() throws IOException {
        for (String name : List.of("my model.py", "layers.py", "settings.json", "weights.bin")) {
            Files.writeString(scratch.resolve(name), "import layers");
        }
        PredictorSpec spec = PredictorSpec.of("command")
                .with("run", List.of("python3", "my model.py", "--config=settings.json", "\0", "{fold}", "."))
                .with("options", Map.of("weights", "weights.bin"));

        assertThat(MDA.rules()
                        .bind(Kind.PREDICTOR, spec.type(), spec.parameters())
                        .inputs(scratch))
                .containsExactly(
                        scratch.resolve("my model.py"),
                        scratch.resolve("settings.json"),
                        scratch.resolve("weights.bin"));
    }

    @Test
    void nothingRunsWithoutPermission() {
        assertThatThrownBy(() -> Mda.create().fit(DATA, shell("touch \"$0/ran\"", scratch)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--allow-commands");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void aTalkativeProgramThatReadsItsInputDoesNotBlock() {
        String script = "cat; head -c 3000000 /dev/zero; head -c 3000000 /dev/zero >&2; " + ECHO;
        assertThat(MDA.fit(DATA, shell(script, scratch)).scores()).isEqualTo(KNOWN);
    }

    @Test
    void aFailureShowsTheEndOfStandardErrorThoughScoresWereWritten() {
        assertThatThrownBy(() -> MDA.fit(DATA, shell(ECHO + "; seq 100000 >&2; exit 7", scratch)))
                .hasMessageContainingAll("ended with status 7", "99999\n    100000")
                .hasMessageNotContaining("99900");
    }

    @Test
    void aProgramThatWritesNothingIsToldWhereToWrite() {
        assertThatThrownBy(() -> MDA.fit(DATA, shell("expr 6 \\* 7", scratch)))
                .hasMessageContainingAll("wrote none of scores.csv", "MDA_FOLD", "standard output ends:\n    42");
    }

    @Test
    void aWholeCommandLineInOneArgumentIsExplained() {
        assertThatThrownBy(() -> MDA.fit(DATA, PredictorSpec.of("command").with("run", List.of("python3 model.py"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("list the arguments one by one");
    }

    @Test
    void twoSimilaritiesCannotShareAFile() {
        PredictorSpec spec = shell(ECHO, scratch)
                .with("similarities", List.of("gip"))
                .with("mirna-similarities", List.of(Map.of("type", "gip", "bandwidth", 2)));
        assertThatThrownBy(() -> MDA.fit(DATA, spec)).hasMessageContaining("share the file for 'gip'");
    }

    @Test
    void theTimeLimitEndsTheWholeTree() throws Exception {
        assertThatThrownBy(() -> MDA.fit(DATA, shell(HANG, scratch).with("time-limit", "2s")))
                .hasMessageContaining("was stopped after 2s");
        assertNothingIsLeft();
    }

    @Test
    void anInterruptEndsTheWholeTree() throws Exception {
        FutureTask<?> fit = new FutureTask<>(() -> MDA.fit(DATA, shell(HANG, scratch)));
        Thread thread = new Thread(fit);
        thread.start();
        awaitStart();
        thread.interrupt();

        assertThatThrownBy(fit::get).hasCauseInstanceOf(CancellationException.class);
        assertNothingIsLeft();
    }

    @Test
    void theExitOfTheJvmEndsTheWholeTree() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CommandTest.class.getName(),
                        scratch.toString())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("log").toFile())
                .start();
        try {
            awaitStart();
        } finally {
            jvm.destroy();
        }
        jvm.waitFor();
        assertNothingIsLeft();
    }

    public static void main(String[] arguments) {
        MDA.fit(DATA, shell(HANG, Path.of(arguments[0])));
    }

    private void awaitStart() throws InterruptedException {
        while (Files.notExists(scratch.resolve("pid"))) {
            Thread.sleep(20);
        }
    }

    private void assertNothingIsLeft() throws Exception {
        String[] left = Files.readString(scratch.resolve("pid")).strip().split(" ", 2);
        assertThat(Path.of(left[1]).getParent()).doesNotExist();
        // A killed orphan that nobody has reaped still has a handle, but no command.
        for (int wait = 0; wait < 100 && running(left[0]); wait++) {
            Thread.sleep(50);
        }
        assertThat(running(left[0])).isFalse();
    }

    private static boolean running(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    @Test
    void thePythonExampleGivesTheVotesWorkedByHand() {
        assumeTrue(Files.exists(Path.of("/usr/bin/python3")));
        PredictorSpec spec = PredictorSpec.of("command")
                .with("run", List.of("/usr/bin/python3", "examples/neighbours.py"))
                .with("options", Map.of("neighbours", 1))
                .with("disease-similarities", List.of("semantic"))
                .with("mirna-similarities", List.of("functional"));

        // Each disease takes the other's row. m1 and m3 take m2's column; m2 takes m1's, the first of a tie.
        assertThat(MDA.fit(DATA, spec).scores())
                .isEqualTo(Matrix.ofRows(new double[] {1, 2, 2}, new double[] {2, 1, 1}));
    }
}
