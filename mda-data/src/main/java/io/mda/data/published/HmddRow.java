package io.mda.data.published;

import io.mda.api.Claim;
import io.mda.api.Entities;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.biology.PubMed;
import io.mda.names.MirnaNames;
import java.util.List;
import java.util.Locale;

/** One row of HMDD's tables: a {@link Report} whose disease and miRNA are still names. */
record HmddRow(String disease, String mirna, String study, Period period, Claim claim) {
    static HmddRow of(String disease, String mirna, long pmid, Claim claim) {
        return new HmddRow(disease, mirna, Long.toString(pmid), PubMed.period(pmid), claim);
    }

    /** Returns the reports of rows whose names are all names or aliases of these entities. */
    static List<Report> reports(List<HmddRow> rows, Entities diseases, Entities mirnas) {
        return rows.stream()
                .map(row -> row.report(new Pair(diseases.index(row.disease), mirnas.index(row.mirna))))
                .toList();
    }

    /** Returns the row as the benchmarks have it, with gene copies merged. */
    HmddRow withoutCopy() {
        return new HmddRow(disease, MirnaNames.withoutCopy(mirna.toLowerCase(Locale.ROOT)), study, period, claim);
    }

    Report report(Pair pair) {
        return new Report(pair, study, period, claim);
    }
}
