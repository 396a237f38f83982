package io.mda.report.answer;

import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.eval.predict.backtest.TrackRecord.Measured;
import io.mda.eval.predict.backtest.TrackRecord.Peers;
import io.mda.tables.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Words a ranking's track record. */
final class TrackRecordText {
    private static final MathContext DIGITS = new MathContext(2);

    private TrackRecordText() {}

    static String of(TrackRecord record, Answers answers) {
        if (record instanceof TrackRecord.None none) {
            return "No track record: " + none.reason() + ".";
        }
        Measured measured = (Measured) record;
        boolean byDate = measured.cutOff().isPresent();
        String training = byDate
                ? String.format(
                                Locale.ROOT,
                                "on the reports before %.2f",
                                measured.cutOff().getAsDouble())
                        .replaceFirst("\\.?0+$", "")
                : "without the studies that gave a fifth of the pairs";
        return "Track record: trained " + training + ", " + percent(measured.found()) + " of "
                + (measured.peers().isPresent() ? "each top ten" : "the top ten of all pairs")
                + (byDate ? " was reported later" : " was in those studies") + ", against "
                + percent(measured.degree()) + " by degree (popularity alone) and " + percent(measured.chance())
                + " by chance."
                + measured.peers().map(peers -> " " + peers(peers, answers)).orElse("");
    }

    private static String peers(Peers peers, Answers answers) {
        String who = Phrases.count(peers.count(), answers.label(peers.side()));
        String degrees = (peers.leastDegree() == peers.mostDegree() ? "" : peers.leastDegree() + " to ")
                + Phrases.count(peers.mostDegree(), "known pair");
        return switch (peers.match()) {
            case ALL -> "Measured on all " + who + " with a known pair.";
            case SAME_BIN ->
                "Measured on " + who + " that were about as well studied as this one is now (" + degrees + ").";
            case WIDENED ->
                "Measured on the " + who + " that came closest to this one in their number of pairs (" + degrees + ").";
        };
    }

    private static String percent(double share) {
        return BigDecimal.valueOf(100 * share)
                        .round(DIGITS)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }
}
