package io.mda.data.published;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Claim.Causal;
import io.mda.api.Claim.Direction;
import io.mda.api.NoParameters;
import io.mda.api.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts here were taken from the files with a separate program. */
class HmddTablesTest {
    @ParameterizedTest
    @CsvSource({
        "tissue_expression_up, tissue expression, UP, UNSTATED, UP",
        "tissue_expression_ns, tissue expression, UNSTATED, UNSTATED, UNSTATED",
        "circulation_biomarker_diagnosis-down, circulation biomarker diagnosis, DOWN, DOWN, UNSTATED",
        "genetics_knock down_promote, genetics knock down promote, UNSTATED, UNSTATED, UNSTATED"
    })
    void aCategoryIsAKindAndPerhapsADirection(
            String category, String kind, Direction direction, Direction blood, Direction tissue) {
        assertThat(HmddTables.claim(category, Causal.NO, "Text."))
                .isEqualTo(new Claim(List.of(kind), direction, Causal.NO, "Text.", blood, tissue));
    }

    @Test
    void everyPairOfTheBenchmarkHasADatedReport() {
        RealData.assumeCached();
        Associations known = new Hmdd2()
                .load(new Hmdd2.Parameters(Hmdd2.Functional.MISIM, false), 1)
                .associations();
        assertThat(known.reports().stream().map(Report::pair).distinct()).hasSize(5430);
        assertThat(known.reports().stream().map(Report::study).distinct()).hasSize(3486);
        assertThat(known.reports())
                .allMatch(it -> it.period().year() > 2002 && it.period().year() < 2015);
    }

    @Test
    void release3HasItsStudiesCausesAndDirections() {
        RealData.assumeCached();
        List<Report> reports =
                new Hmdd3().load(new NoParameters(), 1).associations().reports();
        assertThat(reports).hasSize(34_056);
        assertThat(reports.stream().map(Report::study).distinct()).hasSize(19_281);
        assertThat(reports.stream().filter(it -> it.claim().causal() == Causal.YES))
                .hasSize(6392);
        assertThat(reports.stream().filter(it -> it.claim().direction() == Direction.UP))
                .hasSize(4018);
        assertThat(reports.stream().filter(it -> it.claim().direction() == Direction.DOWN))
                .hasSize(3048);
    }
}
