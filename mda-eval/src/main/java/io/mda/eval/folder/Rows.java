package io.mda.eval.folder;

import io.mda.tables.stored.RecordTable;
import java.util.List;
import java.util.OptionalDouble;

/** The tables of a run folder. Each record is a table's format, and its components are the columns. */
public final class Rows {
    public static final RecordTable<Summary> SUMMARY = new RecordTable<>("summary.tsv", Summary.class);
    public static final RecordTable<Difference> COMPARISONS = new RecordTable<>("comparisons.tsv", Difference.class);
    public static final RecordTable<Leak> LEAKAGE = new RecordTable<>("leakage.tsv", Leak.class);
    public static final RecordTable<FoldRow> FOLDS = new RecordTable<>("folds.tsv", FoldRow.class);
    public static final RecordTable<TuningRow> TUNING = new RecordTable<>("tuning.tsv", TuningRow.class);
    public static final RecordTable<CurvePoint> CURVES = new RecordTable<>("curves.tsv", CurvePoint.class);
    public static final RecordTable<Bin> DEGREES = new RecordTable<>("degrees.tsv", Bin.class);
    public static final RecordTable<MirnaBin> MIRNA_DEGREES = new RecordTable<>("mirna-degrees.tsv", MirnaBin.class);
    public static final RecordTable<MeanRank> RANKS = new RecordTable<>("ranks.tsv", MeanRank.class);
    public static final RecordTable<TraceRow> TRACES = new RecordTable<>("traces.tsv", TraceRow.class);

    private Rows() {}

    /** Whose result a row is. */
    public interface PredictorRow {
        String dataset();

        String protocol();

        String predictor();
    }

    /** A metric's mean over n splits, with its interval. */
    public record Summary(
            String dataset,
            String protocol,
            String predictor,
            String metric,
            double mean,
            OptionalDouble sd,
            long n,
            OptionalDouble low,
            OptionalDouble high)
            implements PredictorRow {}

    /** A predictor less another, on the same splits. */
    public record Difference(
            String dataset,
            String protocol,
            String metric,
            String predictor,
            String other,
            double difference,
            OptionalDouble low,
            OptionalDouble high,
            OptionalDouble p,
            OptionalDouble pHolm)
            implements PredictorRow {}

    /** A mean with similarities from the training pairs, and with those built before splitting. */
    public record Leak(
            String dataset,
            String protocol,
            String predictor,
            String metric,
            double honest,
            double leaked,
            double inflation)
            implements PredictorRow {}

    /** One fit, with a value for each metric. */
    public record FoldRow(
            String dataset,
            String protocol,
            String predictor,
            long repeat,
            long fold,
            double seconds,
            List<OptionalDouble> metrics)
            implements PredictorRow {}

    /** What tuning chose for one parameter in one fit. */
    public record TuningRow(
            String dataset,
            String protocol,
            String predictor,
            long repeat,
            long fold,
            String parameter,
            String value,
            String metric,
            OptionalDouble innerScore)
            implements PredictorRow {}

    /** A point of the curve {@code roc} or {@code precision-recall}. */
    public record CurvePoint(String dataset, String protocol, String predictor, String curve, double x, double y)
            implements PredictorRow {}

    /** The held-out pairs whose disease has a training degree from {@code low} to {@code high}. */
    public record Bin(
            String dataset,
            String protocol,
            String predictor,
            long low,
            OptionalDouble high,
            long pairs,
            OptionalDouble auc,
            OptionalDouble diseaseAuc)
            implements PredictorRow {}

    /** The same for the miRNA's training degree. */
    public record MirnaBin(
            String dataset,
            String protocol,
            String predictor,
            long low,
            OptionalDouble high,
            long pairs,
            OptionalDouble auc,
            OptionalDouble mirnaAuc)
            implements PredictorRow {
        /** Takes a row in the form of the diseases' table. */
        public static MirnaBin of(Bin bin) {
            return new MirnaBin(
                    bin.dataset(),
                    bin.protocol(),
                    bin.predictor(),
                    bin.low(),
                    bin.high(),
                    bin.pairs(),
                    bin.auc(),
                    bin.diseaseAuc());
        }

        /** Returns it in the form of the diseases' table. */
        public Bin asBin() {
            return new Bin(dataset, protocol, predictor, low, high, pairs, auc, mirnaAuc);
        }
    }

    /** The first fit's objective after an iteration. */
    public record TraceRow(String dataset, String protocol, String predictor, long iteration, double objective)
            implements PredictorRow {}

    /** A predictor's mean rank over the datasets, with the test of all predictors under that protocol and metric. */
    public record MeanRank(
            String protocol,
            String metric,
            String predictor,
            double meanRank,
            OptionalDouble friedmanP,
            OptionalDouble criticalDifference) {}
}
