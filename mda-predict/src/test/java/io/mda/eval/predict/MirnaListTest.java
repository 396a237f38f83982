package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.InputException;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.eval.predict.lists.ListTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MirnaListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "miR-1\nmiR-2\nnovel_7\nlet-7a\nmiR-5\n",
                "miRNA\r\nmiR-1\r\n\r\nmiR-2\r\nnovel_7\r\nlet-7a\r\nmiR-5",
                "miR-1, miR-2, novel_7, let-7a, miR-5",
                "miR-1 miR-2 novel_7\nlet-7a miR-5",
                "miR-1,\nmiR-2,\nnovel_7,\nlet-7a,\nmiR-5",
                "\"\",\"baseMean\",\"padj\"\n\"miR-1\",1,NA\n\"miR-2\",2,0.1\n\"novel_7\",3,1e-9\n\"let-7a\",4,1\n\"miR-5\",5,1\n",
                "logFC\tFDR\nmiR-1\t1.5\t0.1\nmiR-2\t-2\t0.1\nnovel_7\t3\t0.1\nlet-7a\t4\t0.1\nmiR-5\t4\t0.1\n",
                "no;log2FC;ID\n1;1,5;miR-1\n2;2,5;miR-2\n3;1;novel_7\n4;1;let-7a\n5;1;miR-5\n",
                "mature\tprecursor\nmiR-1\tmir-1-1\nmiR-2\tmir-2\nnovel_7\tnovel_7\nlet-7a\tlet-7a-1\nmiR-5\tmir-5\n"
            })
    void listsAndTablesAsPeopleWriteThemGiveEveryRow(String text) {
        assertThat(MirnaList.parse("list", text).names())
                .containsExactly("miR-1", "miR-2", "novel_7", "let-7a", "miR-5");
    }

    @Test
    void rowNamesOfRGetAHeaderAndTheOthersStayAboveTheirColumns() {
        MirnaList list = MirnaList.parse("list", "logFC\tFDR\nmiR-1\t1.50\t1e-3\nmiR-2\t-2\tNA\n");
        assertThat(list.headers()).containsExactly("input", "logFC", "FDR");
        assertThat(list.rows()).containsExactly(List.of("miR-1", "1.50", "1e-3"), List.of("miR-2", "-2", "NA"));
    }

    @Test
    void theLimitIsAHundredThousandRows() {
        assertThat(MirnaList.parse("list", "miRNA\n" + "miR-1\n".repeat(100_000))
                        .rows())
                .hasSize(100_000);
        for (String separator : List.of("\n", ",")) {
            assertThatThrownBy(() -> MirnaList.parse("list", ("miR-1" + separator).repeat(100_001)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("100,000");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            miR-1, miR-2, miR-3 / miR-4, miR-5, miR-6               ! miR-1 miR-2 miR-3 miR-4 miR-5 miR-6
            Up,Down / miR-1,miR-3 / miR-2,miR-4 / miR-5,            ! miR-1 miR-2 miR-5 miR-3 miR-4
            ,miR-1,miR-2 / tumour,10,700 / normal,30,90             ! miR-1 miR-2
            ,T_01,T_02 / miR-1,7.1,6.9 / miR-2,2.2,2.5              ! miR-1 miR-2
            ,logFC,miRNA / MIMAT9000001,2,miR-1 / MIMAT9000002,1,   ! miR-1 MIMAT9000002
            miRNA,count / hsa-let-7a-5p/7c-5p,9 / miR-1+miR-206,3   ! hsa-let-7a-5p hsa-let-7c-5p hsa-mir-1 hsa-mir-206
            ID;logFC / miR-1, miR-2;1 / miR-3 /// miR-4;2 / miR-5;1   ! miR-1 miR-2 miR-3 miR-4 miR-5
            >miR-1 / ACGUACGU / >miR-2 / ACGUACGU                   ! >miR-1 >miR-2
            """)
    void noLayoutLosesAName(String lines, String names) {
        assertThat(MirnaList.parse("list", lines.replace(" / ", "\n")).names()).containsExactly(names.split(" "));
    }

    private static List<String> changes(String lines, ListOptions options) {
        return MirnaList.parse("de", lines.replace(" / ", "\n"), options).kept().stream()
                .map(row -> row.change().significant()
                        ? "" + Math.round(row.change().log2FoldChange())
                        : "ns")
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",baseMean,log2FoldChange,lfcSE,stat,pvalue,padj / miR-1,5,2,1,1,0.001,0.01 / miR-2,5,-1,1,1,0.001,0.04 / miR-3,5,3,1,1,0.01,NA",
                "miRNA,logFC,logCPM,PValue,FDR / miR-1,2,5,0,0 / miR-2,-1,5,0.001,1e-3 / miR-3,3,5,0.01,0.05",
                "ID,adj.P.Val,P.Value,t,B,logFC,miRNA_ID / p1,0.01,0,1,1,2,miR-1 / p2,0.01,0,1,1,-1,miR-2 / p3,0.3,0.01,1,1,3,miR-3",
                "miRNA;Fold Change;q-value / miR-1;4;<0,001 / miR-2;0,5;0,02 / miR-3;8;0,6",
                "miRNA,Fold change,Regulation,FDR / miR-1,4,up,0.01 / miR-2,2,down,0.01 / miR-3,8,up,NS",
                "miRNA,Fold change (non-log),FDR<0.05,BY.p.value / miR-1,4-fold,1,1.2 x 10-5 / miR-2,0.5,1,0.01 / miR-3,8,0,>0.05",
                "miRNA,family,LFC,q-value(%) / miR-1,mir-7,2,0.8 / miR-2,mir-8,-1,4 / miR-3,mir-9,3,20",
                "miRNA,logFC,P.Value / miR-1,2,0.001 / miR-2,-1,0.03 / miR-3,3,0.9",
                "miRNA,Fold change,Trend,FDR / miR-1,4,Increased,0.01 / miR-2,2,Down in tumour,0.01 / miR-3,4,Decreased,1",
                "miRNA,Fold change (log2 scale),Trend,FDR / miR-1,2,up,0.01 / miR-2,0.9,down,0.01 / miR-3,3,up,1",
                "miRNA,Remark,Fold change,Regulation,FDR / miR-1,Reduced by drug,4,up,0.01 / miR-2,Higher in men,2,down,0.01 / miR-3,,8,up,1",
                "miRNA,Fold change,FDR,Seen / miR-1,4,0.01,Reduced by drug / miR-2,0.5,0.01, / miR-3,8,1,",
                "Change,miRNA,Fold change,FDR / Up,miR-1,4,0.01 / Down,miR-2,2,0.01 / ,miR-3,8,1",
                "miRNA,Tumour against normal, / ,logFC,FDR / miR-1,2,0.01 / miR-2,-1,0.01 / miR-3,3,0.9",
                "miRNA,p-value(T vs. N),stepup(p-value(T vs. N)),Fold-Change(T vs. N) / miR-1,0,0.01,4 / miR-2,0,0.01,-2 / miR-3,0,0.3,8",
                "Decreased miR-145 in tumours /  / miRNA,FC,FDR / miR-1,4,0.01 / miR-2,0.5,0.01 / miR-3,8,1",
                "miRNA,FC,Direction of effect,FDR / miR-1,4,Overexpressed,0.01 / miR-2,2,DOWN_regulated,0.01 / miR-3,8,NotSig,1",
                "miRNA,log2,Adjusted / ,fold change,p-value / miR-1,2,0.04 / miR-2,-1,0.04 / miR-3,0.5,0.9",
                "miRNA,FC,P value / miR-1,4,<0.05 / miR-2,0.5,<0.05 / miR-3,8,NS",
                "miRNA,p-value(T vs. N),Fold-Change(T vs. N) / miR-1,0.001,4 / miR-2,0.001,-2 / miR-3,0.9,8",
                "miRNA,FC,Regulation,FDR / miR-1,4,Up,0.01 / miR-2,0.5,Down,0.01 / miR-3,1.1,,0.9",
                "miRNA,FC,Regulation,FDR / miR-1,4,,0.01 / miR-2,0.5,Down,0.01 / miR-3,1.1,n.a.,0.9",
                "miRNA,avglog2FC,BHadjP / miR-1,2,0.01 / miR-2,-1,0.01 / miR-3,3,0.9",
                "miRNA,HCCLogFC,lfdr,Abuse of drugs / miR-1,2,0.01,1 / miR-2,-1,0.01,0 / miR-3,3,0.9,1",
                "miRNA,FC,Adjusted p value / miR-1,4,0.01 / miR-2,-2,0.01 / miR-3,8,1"
            })
    void theUsualToolsGiveTheSameChanges(String lines) {
        assertThat(changes(lines, ListOptions.USUAL)).containsExactly("2", "-1", "ns");
    }

    @Test
    void optionsChooseColumnsLevelAndRows() {
        String table = "miRNA,logFC,raw,FDR,call / miR-1,2,0.01,0.08,up / miR-2,-1,0.2,0.5,down";
        assertThat(changes(
                        table,
                        new ListOptions(Optional.empty(), Optional.empty(), Optional.empty(), 0.1, Map.of(), false)))
                .containsExactly("2", "ns");
        assertThat(changes(
                        table,
                        new ListOptions(Optional.empty(), Optional.empty(), Optional.of("raw"), 0.05, Map.of(), false)))
                .containsExactly("2", "ns");
        assertThat(changes(
                        table,
                        new ListOptions(
                                Optional.empty(),
                                Optional.empty(),
                                Optional.of("none"),
                                0.05,
                                Map.of("call", List.of("down")),
                                false)))
                .containsExactly("-1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            miRNA,logFC.a,logFC.b / miR-1,1,2 / miR-2,2,3          ! Choose one with --fold-change-column
            miRNA,logFC,FDR / miR-1,1,0.1 / miR-2,2,3.5            ! de:3: column 3 holds '3.5', where a p-value
            miRNA,logFC,FDR / miR-1,1,0.1 / miR-2,high,0.1         ! de:3: column 2 holds 'high', where a number
            miRNA,abs logFC / miR-1,1 / miR-2,2                    ! without their sign
            miRNA,FC,trend / miR-1,2,down / miR-2,2,weaker         ! de:3: column 3 holds 'weaker', where a direction
            miRNA,FC,TCGA / miR-1,2,up / miR-2,2,down / miR-3,2,   ! de:4: column 3 is empty, where a direction
            miRNA,FC,trend / miR-1,0.25,up / miR-2,4,down          ! de:2: column 2 holds '0.25', against the direction
            miRNA,FC / Down, / miR-1,2 / Others, / miR-2,2         ! de:4: other sections are headed up or down
            miRNA,FC,a,b / miR-1,2,up,down / miR-2,2,up,up         ! all say up or down, and disagree
            up,logFC,down / miR-1,1,miR-3 / miR-2,2,miR-4          ! Choose one with --mirna-column
            """)
    void anUnclearTableIsRefused(String lines, String message) {
        assertThatThrownBy(() -> changes(lines, ListOptions.USUAL))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anInfiniteChangeCountsAndOneRoundedPDoesNotMakeATableWhole() {
        ListTable table = MirnaList.parse(
                        "de", "miRNA,logFC,FDR\nmiR-1,-Inf,0.001\n" + "miR-2,1,0.01\n".repeat(10) + "miR-3,1,0.05\n")
                .table();
        assertThat(table.entries().get(0).change().sign()).isEqualTo(-1);
        assertThat(table.significance()).isEqualTo(ListTable.Significance.FILTERED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "miRNA,Fold change / Upregulated, / miR-1,4 / miR-2,2 / Downregulated, / miR-3,4 / miR-4,2",
                "miRNA,Fold change / Overexpressed (T/N > 2), / miR-1,4 / miR-2,2 / miRNAs downregulated in tumour against adjacent tissue, / miR-3,4 / miR-4,2",
                "Table 2. Upregulated miRNAs /  / miRNA,FC / miR-1,4 / miR-2,2 / Downregulated at follow-up, / miR-3,4 / miR-4,2",
                "miRNA,FC,Regulation / miR-1,4,Up / miR-2,2,Not downregulated / miR-3,4,Down / miR-4,2,Down",
                "Regulation,miRNA,Fold change / Up,miR-1,4 / ,miR-2,2 / Down,miR-3,4 / ,miR-4,2",
                "miRNA,Fold change,call / miR-1,4, / miR-2,2, / miR-3,4,down / miR-4,2,down"
            })
    void aDirectionMayHeadASectionOrFillAMergedCell(String lines) {
        assertThat(changes(lines, ListOptions.USUAL))
                .filteredOn(change -> !change.equals("ns"))
                .containsExactly("2", "1", "-2", "-1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Downregulated /  / miRNA,FC / miR-1,4 / miR-2,2 | -2 | -1",
                "Decreased miRNAs in tumours /  / miRNA,FC / miR-1,4 / miR-2,2 | -2 | -1",
                "Decreased miR-145 in Down syndrome /  / miRNA,FC / miR-1,4 / miR-2,2 | 2 | 1",
                "miRNA,FC,Effect on proliferation / miR-1,4,Reduced / miR-2,2,Increased | 2 | 1"
            })
    void onlyWordsAboutTheChangesGiveASign(String lines, String first, String second) {
        assertThat(changes(lines, ListOptions.USUAL)).containsExactly(first, second);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Down / miR-2,2, / miR-3,4,",
                " / miR-2,2,Up / miR-3,4,Down",
                "NA / miR-2,2,Up / miR-3,4,Down",
                "Normal > tumour / miR-2,2,Up"
            })
    void aRowWhoseDirectionIsOpenIsRefused(String rest) {
        assertThatThrownBy(() -> changes("miRNA,FC,Regulation / miR-1,4," + rest, ListOptions.USUAL))
                .hasMessageContaining("where a direction should be");
    }

    @ParameterizedTest
    @ValueSource(strings = {">miR-1 / ACGU", ",miR-1,miR-2 / tumour,10,700", "Up,Down / miR-1,miR-3 / miR-2,miR-4"})
    void aColumnCannotBeChosenWhereNoRowIsOneMirna(String lines) {
        ListOptions options =
                new ListOptions(Optional.empty(), Optional.empty(), Optional.of("2"), 0.05, Map.of(), false);
        assertThatThrownBy(() -> changes(lines, options))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("column");
    }
}
