package io.mda.tables.columns;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultHeaderTest {
    @ParameterizedTest
    @CsvSource({
        "padj,true",
        "adj.P.Val,true",
        "T_vs_N.FDR,true",
        "avg_log2FC,true",
        "meanLogFC,true",
        "Fold Change,true",
        "baseMean,true",
        "Abuse of drugs,false",
        "Catalog ratio,false",
        "-log10(FDR),false",
        "Q,false",
        "p-value,false"
    })
    void onlyAStatisticsOwnWordsShowATableOfExpression(String header, boolean shows) {
        assertThat(ResultHeader.showsExpression(header)).isEqualTo(shows);
    }
}
