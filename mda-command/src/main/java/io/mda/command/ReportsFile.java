package io.mda.command;

import io.mda.api.Claim;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Training;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the training reports as CSV, by RFC 4180. A program reads it, so no name is guarded as for a spreadsheet. */
final class ReportsFile {
    private static final String HEADER =
            "row,column,disease,mirna,study,year,earliest,latest,kinds,direction,causal,description\n";

    private ReportsFile() {}

    static void write(Path file, Training training) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(HEADER);
            for (Report report : training.reports()) {
                out.write(cells(report, training).map(ReportsFile::quoted).collect(Collectors.joining(",", "", "\n")));
            }
        }
    }

    private static Stream<String> cells(Report report, Training training) {
        Pair pair = report.pair();
        Period period = report.period();
        Claim claim = report.claim();
        return Stream.of(
                Integer.toString(pair.disease() + 1),
                Integer.toString(pair.mirna() + 1),
                FoldFiles.oneLine(training.entities(Side.DISEASE).name(pair.disease())),
                FoldFiles.oneLine(training.entities(Side.MIRNA).name(pair.mirna())),
                report.study(),
                year(period.year()),
                year(period.from()),
                year(period.until()),
                String.join(";", claim.kinds()),
                word(claim.direction()),
                word(claim.causal()),
                claim.description());
    }

    private static String year(double year) {
        return Double.isNaN(year) ? "" : Double.toString(year);
    }

    private static String word(Enum<?> value) {
        return value.name().equals("UNSTATED") ? "" : value.name().toLowerCase(Locale.ROOT);
    }

    private static String quoted(String cell) {
        return cell.indexOf(',') >= 0 || cell.indexOf('"') >= 0 || cell.indexOf('\r') >= 0 || cell.indexOf('\n') >= 0
                ? '"' + cell.replace("\"", "\"\"") + '"'
                : cell;
    }
}
