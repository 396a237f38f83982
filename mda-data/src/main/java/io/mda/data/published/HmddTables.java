package io.mda.data.published;

import io.mda.api.Claim;
import io.mda.api.Claim.Causal;
import io.mda.api.Claim.Direction;
import io.mda.tables.Row;
import io.mda.tables.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rows of HMDD v2.0 and v3.2 from the database's own tables. */
final class HmddTables {
    private static final Pattern CHANGE = Pattern.compile("[_-](up|down|ns)$");

    private HmddTables() {}

    /**
     * Release 3.2.
     *
     * @param headings the MeSH heading that the database gives each disease, which is often broader and sometimes wrong
     */
    record V3(List<HmddRow> rows, Map<String, String> headings) {}

    /** The columns are a number, the miRNA, the disease, the PMID and the description. */
    static List<HmddRow> v2(CatalogueFiles sources) {
        return Table.open(sources.file("hmdd-2.0/alldata.xlsx")).rows().stream()
                .map(row -> row(row, claim("", Causal.UNSTATED, row.cell(4))))
                .toList();
    }

    /** The columns are as in v2.0, with the category first. A second table adds a heading and a cause, line for line. */
    static V3 v3(CatalogueFiles sources) {
        Map<Long, Causal> causes = new HashMap<>();
        Map<String, String> headings = new HashMap<>();
        Table.open(sources.file("hmdd-3.2/causality.xlsx")).forEach(row -> {
            headings.put(row.cell(2), row.cell(3));
            causes.put(row.line(), row.cell(5).equals("yes") ? Causal.YES : Causal.NO);
        });
        List<HmddRow> rows = new ArrayList<>();
        Table.open(sources.file("hmdd-3.2/alldata.xlsx")).forEach(row -> {
            if (row.line() > 1) {
                rows.add(row(row, claim(row.cell(0), causes.getOrDefault(row.line(), Causal.UNSTATED), row.cell(4))));
            }
        });
        return new V3(rows, headings);
    }

    private static HmddRow row(Row row, Claim claim) {
        return HmddRow.of(row.cell(2), row.cell(1), (long) row.number(3), claim);
    }

    /** A category such as {@code tissue_expression_up} is a kind of evidence and then, if it has one, a direction. */
    static Claim claim(String category, Causal causal, String description) {
        Matcher change = CHANGE.matcher(category);
        Direction direction = change.find() && !change.group(1).equals("ns")
                ? Direction.valueOf(change.group(1).toUpperCase(Locale.ROOT))
                : Direction.UNSTATED;
        String kind = change.replaceFirst("").replace('_', ' ');
        return new Claim(
                kind.isEmpty() ? List.of() : List.of(kind),
                direction,
                causal,
                description,
                kind.startsWith("circulation") ? direction : Direction.UNSTATED,
                kind.startsWith("tissue") ? direction : Direction.UNSTATED);
    }
}
