package io.mda.eval.protocol;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.History;
import io.mda.api.InputException;
import io.mda.api.Parameter;
import io.mda.api.Period;
import io.mda.api.Protocol;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.tables.Phrases;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Predicts what later studies found from what was known before them. */
public final class ByDate implements Protocol<ByDate.Parameters> {
    /** The years, which may have a fraction. */
    public record Parameters(
            @Parameter(doc = "Training is the reports before the start of this year.", min = 1000, max = 9999)
            double before,

            @Parameter(
                    doc = "The test ends at the start of this year; by default, with the data.",
                    min = 1000,
                    max = 9999)
            Optional<Double> until) {
        public Parameters {
            if (until.isPresent() && until.get() <= before) {
                throw new IllegalArgumentException("'until' must be later than 'before'");
            }
        }
    }

    @Override
    public About about() {
        return About.of(
                "by-date",
                "Trains on the reports before a year, and tests on the pairs that were first reported later.");
    }

    @Override
    public List<Split> split(Dataset dataset, Parameters parameters, Context context) {
        Associations known = dataset.associations();
        List<Period> periods = known.reports().stream()
                .map(Report::period)
                .filter(Period::known)
                .toList();
        if (periods.isEmpty()) {
            throw new InputException(
                    "the data does not say when each pair was reported. A file of pairs needs a column of years or"
                            + " dates, named by 'date-column', or one of PMIDs.");
        }
        History history = new History(known);
        double until = parameters.until().orElse(Double.POSITIVE_INFINITY);
        for (double year : new double[] {parameters.before(), until}) {
            history.straddling(year).ifPresent(period -> {
                throw new InputException(
                        "some reports are dated only to the span from " + year(period.from()) + " to "
                                + year(period.until()) + ", so " + year(year)
                                + " cannot be the cut-off: they may lie on either side of it. Choose a year outside that span, or at its ends.");
            });
        }
        Split split = history.byDate(parameters.before(), until, 1);
        if (split.heldOut().isEmpty()) {
            throw new InputException("no pair between entities that were reported before " + year(parameters.before())
                    + " is first reported"
                    + " in the years of the test. The reports run from "
                    + year(periods.stream().mapToDouble(Period::from).min().orElseThrow())
                    + " to "
                    + year(periods.stream().mapToDouble(Period::until).max().orElseThrow()) + ".");
        }
        context.note(String.format(
                Locale.ROOT,
                "Before %s, %,d of the %ss and %,d of the %ss had a report. New pairs between them, which are the test: %,d.",
                year(parameters.before()),
                known.diseases() - split.candidates().skippedDiseases().size(),
                known.entities(Side.DISEASE).label(),
                known.without(List.of(), split.withheld()).linked(Side.MIRNA).size(),
                known.entities(Side.MIRNA).label(),
                split.heldOut().size()));
        int misfiled = history.misfiledBefore(until).size();
        if (misfiled > 0) {
            context.note("The source has misfiled the later reports of "
                    + Phrases.count(misfiled, known.entities(Side.MIRNA).label())
                    + ". Their pairs are neither tested nor candidates.");
        }
        if (history.undated() > 0) {
            context.note(String.format(
                    Locale.ROOT,
                    "Pairs with no sure first date, which are neither tested nor candidates: %,d.",
                    history.undated()));
        }
        return List.of(split);
    }

    private static String year(double year) {
        return BigDecimal.valueOf(year)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
