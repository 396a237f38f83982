package io.mda.cli.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.eval.audit.FoldFindings;
import io.mda.eval.folder.Rows;
import io.mda.eval.summary.Audit;
import io.mda.eval.summary.Board;
import io.mda.report.FigurePage;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.Terminal;
import io.mda.spec.Spec;
import io.mda.tables.Phrases;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an audit found, for the terminal and as a page. It states only what was shown. */
public final class AuditResult {
    private static final String METHOD =
            "The quick predictor is rlsmda, on the one similarity that its row names; 'rebuilt' has the kernel that was found in the file's place. This shows what a leak is worth to a simple method, and not what the paper's method would score without it. The last row is the usual leak in a paper's code, which no file shows: Gaussian kernels built before splitting.";

    private final AuditRequest request;
    private final Dataset dataset;
    private final List<MatrixFinding> matrices;
    private final FoldFindings folds;
    private final Board board;
    private final Audit onKernels;

    AuditResult(
            AuditRequest request,
            Dataset dataset,
            List<MatrixFinding> matrices,
            FoldFindings folds,
            Board board,
            Audit onKernels) {
        this.request = request;
        this.dataset = dataset;
        this.matrices = matrices;
        this.folds = folds;
        this.board = board;
        this.onKernels = onKernels;
    }

    /** Returns a sentence for each leak that was shown. */
    public List<String> leaks() {
        return Stream.concat(
                        matrices.stream().filter(MatrixFinding::leaks).map(MatrixFinding::sentence),
                        folds.leaks().stream())
                .toList();
    }

    private String headline() {
        if (!leaks().isEmpty()) {
            return "These files leak test pairs into training, if they were used as they are:";
        }
        return matrices.stream().anyMatch(matrix -> matrix.madeFrom() == MatrixFinding.MadeFrom.TRAINING)
                ? "No leak was shown. But a matrix below was made from some of the pairs, and leaks wherever one of those is tested."
                : "No leak was found. That does not show that there is none: mda has not seen the paper's code.";
    }

    private List<String> openMatrices() {
        return matrices.isEmpty()
                ? List.of("No matrix was given. Name each with --disease-similarity or --mirna-similarity.")
                : matrices.stream()
                        .filter(matrix -> !matrix.leaks())
                        .map(MatrixFinding::sentence)
                        .toList();
    }

    private List<String> pairs() {
        Associations known = dataset.associations();
        Set<Pair> all = Set.copyOf(known.pairs());
        long twinned = all.stream()
                .filter(pair -> FoldFindings.hasTwin(pair, all, known))
                .count();
        List<String> sentences = new ArrayList<>(dataset.notes().stream()
                .filter(note -> note.contains("repeated pair"))
                .toList());
        if (sentences.isEmpty()) {
            sentences.add("No pair is listed twice.");
        }
        boolean named = Stream.of(Side.values())
                .allMatch(side -> known.entities(side).names().stream().anyMatch(name -> !name.matches("\\d+")));
        sentences.add(
                named
                        ? "Pairs with a twin, which is the same pair under a synonym: " + twinned + " of "
                                + known.pairs().size() + "."
                        : "Twins, which are one pair under two synonyms, cannot be found among numbers. Give --disease-names and --mirna-names.");
        sentences.addAll(folds.remarks());
        return sentences;
    }

    private List<String> claims() {
        return request.metrics().stream()
                .map(metric -> board.score(Spec.BASELINE, metric)
                        .map(this::beside)
                        .orElse(metric + " cannot be measured under this protocol."))
                .toList();
    }

    private String beside(Rows.Summary degree) {
        String baseline = "Ranking by popularity alone (degree) gets " + degree.metric() + " "
                + figure(degree.mean())
                + (degree.high().isPresent()
                        ? " (95% interval " + figure(degree.low().orElseThrow()) + " to "
                                + figure(degree.high().getAsDouble()) + ")"
                        : "")
                + ".";
        Double claim = request.claims().get(degree.metric());
        return claim == null
                ? baseline
                : baseline + " The paper claims " + claim + ", which is " + standing(claim, degree) + ".";
    }

    private static String standing(double claim, Rows.Summary degree) {
        if (claim <= degree.mean()) {
            return "no higher";
        }
        return degree.high().isEmpty()
                ? "higher"
                : claim <= degree.high().getAsDouble() ? "within that interval" : "above that interval";
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.4f", value);
    }

    private String setting() {
        return "Measured under " + board.protocol() + ", on "
                + Phrases.count(board.trial().splits().size(), "split")
                + request.protocol().stream().map(", with "::concat).collect(Collectors.joining())
                + ". A claim compares with these figures only if the paper tested in the same way.";
    }

    /** A row of the quick predictor's table. */
    private record QuickRow(String similarity, String metric, Optional<Double> shipped, Optional<Double> rebuilt) {}

    private Optional<Double> mean(String predictor, String metric) {
        return board.score(predictor, metric).map(Rows.Summary::mean);
    }

    private ShownTable table() {
        List<QuickRow> rows = new ArrayList<>();
        for (MatrixFinding matrix : matrices) {
            request.metrics()
                    .forEach(metric -> rows.add(new QuickRow(
                            matrix.name(), metric, mean(matrix.name(), metric), mean(matrix.rebuiltName(), metric))));
        }
        onKernels.leaks().stream()
                .filter(leak -> leak.predictor().equals(PaperAudit.ON_KERNELS)
                        && request.metrics().contains(leak.metric()))
                .forEach(leak -> rows.add(new QuickRow(
                        leak.predictor(), leak.metric(), Optional.of(leak.leaked()), Optional.of(leak.honest()))));
        rows.removeIf(row -> row.shipped().isEmpty());
        Function<Optional<Double>, Cell> cell =
                value -> value.map(it -> Cell.of(figure(it))).orElse(Cell.NONE);
        return new ShownTable.Builder<>(rows)
                .name("similarity", row -> Cell.of(row.similarity()))
                .brief("metric", row -> Cell.of(row.metric()))
                .number("as it is", row -> cell.apply(row.shipped()))
                .number("rebuilt for each fold", row -> cell.apply(row.rebuilt()))
                .number("degree", row -> cell.apply(mean(Spec.BASELINE, row.metric())))
                .build("quick-predictor", "A quick predictor, with and without each leak.");
    }

    /** Prints all but the notes on how the files were read. */
    public void print(PrintWriter out) {
        Terminal.paragraph(out, "", headline());
        for (List<String> sentences : List.of(
                leaks(),
                openMatrices(),
                pairs(),
                Stream.concat(claims().stream(), Stream.of(setting())).toList())) {
            sentences.forEach(sentence -> Terminal.paragraph(out, "- ", sentence));
            if (!sentences.isEmpty()) {
                out.println();
            }
        }
        Terminal.lines(table()).forEach(out::println);
        out.println();
        Terminal.paragraph(out, "", METHOD);
    }

    /** Returns one page that needs no other file. */
    public String page(List<String> facts) {
        FigurePage page = new FigurePage();
        page.section("The files");
        page.verdict(Stream.concat(Stream.of(headline()), leaks().stream()).toList(), !leaks().isEmpty());
        page.notes(openMatrices());
        page.notes(pairs());
        page.section("The claim beside popularity");
        page.verdict(claims(), false);
        // A run asks where each matrix came from, which is the very thing that a reviewer does not know.
        page.notes(Stream.concat(
                        Stream.of(setting()),
                        board.notes().stream().filter(note -> !note.contains("from-associations")))
                .toList());
        page.section("What a leak is worth");
        page.table(table());
        page.notes(List.of(METHOD));
        page.section("How the files were read");
        page.notes(dataset.notes());
        return page.html("Audit", facts);
    }
}
