package io.mda.eval.run;

import io.mda.api.Side;
import io.mda.eval.folder.Rows;
import io.mda.eval.plan.FolderNames;
import io.mda.eval.protocol.SplitWriter;
import io.mda.eval.summary.Board;
import io.mda.eval.summary.Comparison;
import io.mda.eval.summary.Curves;
import io.mda.eval.summary.Estimate;
import io.mda.eval.summary.Friedman;
import io.mda.eval.summary.Scorecard;
import io.mda.spec.SpecItem;
import io.mda.tables.stored.RecordTable;
import io.mda.tables.stored.TsvWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a run folder's tables. Each row starts with its dataset and protocol; an undefined value is an empty cell. */
record Tables(Results results, RunFolder folder) {
    private interface Lines {
        void writeTo(TsvWriter out) throws IOException;
    }

    void write() {
        table(Rows.SUMMARY, board -> board.scores().stream());
        table(Rows.COMPARISONS, board -> board.comparisons().stream().map(one -> difference(board, one)));
        table(Rows.LEAKAGE, board -> board.audit().leaks().stream());
        byCard(
                Rows.FOLDS,
                (board, card) -> card.folds().stream()
                        .map(fold -> new Rows.FoldRow(
                                board.dataset(),
                                board.protocol(),
                                card.name(),
                                fold.split().repeat(),
                                fold.split().fold(),
                                Math.rint(fold.seconds() * 1e6) / 1e6,
                                fold.values())));
        byCard(Rows.TUNING, (board, card) -> card.folds().stream().flatMap(fold -> choices(board, card, fold)));
        byCard(
                Rows.CURVES,
                (board, card) -> Stream.concat(
                        curve(board, card, "roc", card.curves().roc()),
                        curve(board, card, "precision-recall", card.curves().precisionRecall())));
        degrees();
        ranks();
        traces();
        splits();
    }

    private void degrees() {
        byCard(Rows.DEGREES, (board, card) -> bins(board, card, Side.DISEASE));
        byCard(
                Rows.MIRNA_DEGREES,
                (board, card) -> bins(board, card, Side.MIRNA).map(Rows.MirnaBin::of));
    }

    private static Stream<Rows.Bin> bins(Board board, Scorecard card, Side side) {
        return card.degreeBins(side).stream()
                .map(bin -> new Rows.Bin(
                        board.dataset(),
                        board.protocol(),
                        card.name(),
                        bin.low(),
                        OptionalDouble.of(bin.high()),
                        bin.overall().getCount(),
                        mean(bin.overall()),
                        mean(bin.within())));
    }

    private void traces() {
        byCard(
                Rows.TRACES,
                (board, card) -> IntStream.range(0, card.trace().size())
                        .mapToObj(i -> new Rows.TraceRow(
                                board.dataset(),
                                board.protocol(),
                                card.name(),
                                i + 1L,
                                card.trace().get(i))));
    }

    private void ranks() {
        if (results.plan().datasets().size() < 2) {
            folder.delete(Rows.RANKS.file());
            return;
        }
        List<String> metrics =
                results.plan().metrics().stream().map(SpecItem::name).toList();
        file(Rows.RANKS.file(), out -> Rows.RANKS.write(Friedman.of(results.boards(), metrics), List.of(), out));
    }

    private static Rows.Difference difference(Board board, Comparison one) {
        Estimate by = one.difference();
        return new Rows.Difference(
                board.dataset(),
                board.protocol(),
                one.metric(),
                one.predictor(),
                one.other(),
                by.mean(),
                by.low(),
                by.high(),
                by.p(),
                one.adjustedP());
    }

    private static OptionalDouble mean(DoubleSummaryStatistics shares) {
        return shares.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(shares.getAverage());
    }

    private static Stream<Rows.CurvePoint> curve(
            Board board, Scorecard card, String name, List<Curves.Coordinates> points) {
        return points.stream()
                .map(point -> new Rows.CurvePoint(
                        board.dataset(), board.protocol(), card.name(), name, point.x(), point.y()));
    }

    private static Stream<Rows.TuningRow> choices(Board board, Scorecard card, Scorecard.FoldScore fold) {
        return Stream.ofNullable(fold.choice())
                .flatMap(choice -> choice.values().entrySet().stream()
                        .map(value -> new Rows.TuningRow(
                                board.dataset(),
                                board.protocol(),
                                card.name(),
                                fold.split().repeat(),
                                fold.split().fold(),
                                value.getKey(),
                                value.getValue(),
                                choice.metric(),
                                OptionalDouble.of(choice.score()))));
    }

    private <R extends Record> void byCard(RecordTable<R> table, BiFunction<Board, Scorecard, Stream<R>> rows) {
        table(table, board -> board.cards().stream().flatMap(card -> rows.apply(board, card)));
    }

    private <R extends Record> void table(RecordTable<R> table, Function<Board, Stream<R>> rows) {
        List<String> metrics =
                results.plan().metrics().stream().map(SpecItem::name).toList();
        file(table.file(), out -> table.write(results.boards().stream().flatMap(rows), metrics, out));
    }

    private void file(String name, Lines rows) {
        folder.write(name, bytes -> {
            try (TsvWriter out = new TsvWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))) {
                rows.writeTo(out);
            }
        });
    }

    /** Splits of an earlier spec are left in place: a later one may name them under {@code given-folds}. */
    private void splits() {
        Set<String> taken = new HashSet<>();
        for (Board board : results.boards()) {
            String stem = (board.dataset() + "_" + board.protocol()).replaceAll("[^A-Za-z0-9._-]+", "-");
            file(
                    Path.of("splits", FolderNames.free(stem, taken) + ".tsv").toString(),
                    out -> SplitWriter.write(
                            board.trial().splits(),
                            results.plan()
                                    .datasets()
                                    .get(board.trial().dataset())
                                    .associations(),
                            out));
        }
    }
}
