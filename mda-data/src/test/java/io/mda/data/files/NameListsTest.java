package io.mda.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameListsTest extends Scratch {
    private static final String PAIRS = "mir-1,0 / mir-2,0 / mir-2,1 / mir-3,2";
    private static final String MATRIX = "mir-1,1,0,0 / mir-2,1,1,0 / mir-3,0,0,1";

    private DatasetSpec listed(String pairs, String names) {
        return spec(file("a.txt", pairs)).with("disease-names", file("d.txt", names));
    }

    private static String expected(String names) {
        return "%1$s+mir-1 %1$s+mir-2 %2$s+mir-2 %3$s+mir-3".formatted((Object[]) names.split("\\|"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            id,name,smiles / X001,Acne,CCO / X002,Boils,CCN / X003,Colic,CCC> Acne|Boils|Colic
            X001,Acne,CCO / X002,Boils,CCN / X003,Colic,CCC> X001|X002|X003
            Q100,0.42,0.11,0 / Q200,0.45,0,0.3 / Q300,0.36,0.7,0.2> Q100|Q200|Q300
            Q100 0.42 0.11 / Q200 0.45 0 / Q300 0.36 0.7> Q100|Q200|Q300
            "Acne, red",d0,1 / Boils,d1,1 / Colic,d2,1> Acne, red|Boils|Colic
            Acne, Red / Boils, Big / Colic, Renal> Acne, Red|Boils, Big|Colic, Renal
            2,4-Acne / Boils; big / Colic> 2,4-Acne|Boils; big|Colic
            C1 / Acne / Boils / Colic> Acne|Boils|Colic
            Acne, / Boils, / Colic,> Acne|Boils|Colic
            ;disease / ;Acne / ;Boils / ;Colic> Acne|Boils|Colic
            Acne; / Boils; / Colic;checked> Acne|Boils|Colic
            Q100,, / Q200,.1,.2 / Q300,.3,.4> Q100|Q200|Q300
            code, name, smiles / X1, Acne, CCO / X2, Boils, CCN / X3, Colic, CCC> Acne|Boils|Colic
            C1 / C2 / C3> C1|C2|C3
            Pox 3 / Pox 7 / Pox 9> Pox 3|Pox 7|Pox 9
            Pox 1 / Pox 2 / Pox 3> Pox 1|Pox 2|Pox 3
            Gout 1 / Gout 2 / Pox 1> Gout 1|Gout 2|Pox 1
            0 Pox 3 / 1 Pox 7 / 2 Pox 9> Pox 3|Pox 7|Pox 9
            Acne 0 / Boils 1 / Colic 2> Acne|Boils|Colic
            Cancer / Colic / Gout> Cancer|Colic|Gout
            SRC / TNF / VHL> SRC|TNF|VHL
            Our list / disease / Acne / Boils / Colic> Acne|Boils|Colic
            0 / Acne / Boils / Colic> Acne|Boils|Colic
            ,0 / 0,Acne / 1,Boils / 2,Colic> Acne|Boils|Colic
            name,id,kind / Colic,2,a / Acne,0,a / Boils,1,b> Acne|Boils|Colic
            omim,name / 104300,Acne / 100100,Boils / 600200,Colic> Acne|Boils|Colic
            kind,disease / Cancer,Acne / Cancer,Boils / Cancer,Colic> Acne|Boils|Colic
            code / 007 / 250.1 / 250.10> 007|250.1|250.10
            """)
    void everyNameGetsItsOwnPairs(String list, String names) {
        assertThat(pairs(MDA.dataset(listed(PAIRS, list)))).isEqualTo(expected(names));
        assertThat(pairs(MDA.dataset(listed(MATRIX, list)))).isEqualTo(expected(names));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Krankheit / Acne / Boils / Colic> header> true
            Acne / Boils / Colic / Gout> header> false
            Cancer / Acne / Boils / Colic> header> true
            Krankheit,2019,2020 / Acne,.5,.1 / Boils,.2,.3 / Colic,.1,.1> header> true
            V1 / Acne / Boils / Colic / Gout> header> true
            a,b,name / 2,0,Acne / 0,1,Boils / 1,2,Colic> number-column> b
            """)
    void whatTheNumbersDoNotConfirmIsAskedAndTheAnswerSettlesIt(String list, String key, String answer) {
        DatasetSpec spec = listed(PAIRS, list);
        assertThatThrownBy(() -> MDA.dataset(spec)).hasMessageContaining("--set disease-names." + key + "=");
        assertThat(pairs(MDA.dataset(spec.with("disease-names." + key, answer))))
                .isEqualTo(expected("Acne|Boils|Colic"));
    }

    @Test
    void numberedRowsAboveMirnasAreNames() {
        String mirnas =
                IntStream.rangeClosed(3, 32).mapToObj(i -> i + "\thsa-mir-" + i).collect(Collectors.joining(" / "));
        Dataset dataset = MDA.dataset(spec(file("a.txt", "1,Gout / 2,Acne / 32,Gout"), "first=mirna")
                .with("mirna-names", file("m.txt", "1\t7p99 cluster / 2\tXYZ cluster / " + mirnas)));
        assertThat(pairs(dataset)).isEqualTo("Acne+XYZ cluster Gout+7p99 cluster Gout+hsa-mir-32");
    }

    @Test
    void paddedNumbersAreIndicesOnlyIfTheListLacksThem() {
        assertThat(pairs(MDA.dataset(listed("mir-1,01 / mir-2,02", "Acne / Boils"))))
                .isEqualTo("Acne+mir-1 Boils+mir-2");
        assertThat(pairs(MDA.dataset(listed("mir-1,01 / mir-2,02", "02 / 01")))).isEqualTo("01+mir-1 02+mir-2");
    }

    @Test
    void randomListsAreReadRightlyOrRefusedButNeverShifted() {
        Random random = new Random(3);
        List<String> tops =
                List.of("", "disease / ", "Krankheit / ", "V1 / ", "Table 2 / name / ", "Table 2 / Leiden / ");
        int read = 0;
        for (int round = 0; round < 300; round++) {
            List<String> names =
                    new ArrayList<>(List.of("Acne", "Cancer", "Colic, Renal", "Gout", "Red Eye", "Type 2 Pox"));
            Collections.shuffle(names, random);
            int used = names.size() - random.nextInt(3);
            int base = random.nextInt(2);
            String pairs = IntStream.range(0, used)
                    .mapToObj(i -> "mir-" + i + "," + (i + base))
                    .collect(Collectors.joining(" / "));
            String list = tops.get(round % tops.size()) + String.join(" / ", names);
            try {
                assertThat(pairs(MDA.dataset(listed(pairs, list))).split("(?<=mir-\\d) "))
                        .as("%s with %s", list, pairs)
                        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, used)
                                .mapToObj(i -> names.get(i) + "+mir-" + i)
                                .toList());
                read++;
            } catch (InputException refused) {
                assertThat(refused).as("%s with %s", list, pairs).hasMessageContaining("--");
            }
        }
        assertThat(read).isGreaterThan(75);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Acne 0.53 / Boils 0.21 / Colic 0.77 / Acne 0.12 / Gout 0.90> Acne|Boils|Colic|Gout
            Acne 12 / Boils 3 / Colic 3 / Acne 12 / Gout 9> Acne|Boils|Colic|Gout
            Acne 1 / Boils 2 / Colic 3 / Acne 4 / Gout 5> Acne|Boils|Colic|Gout
            disease weight / Acne 7 / Boils 3 / Colic 3 / Acne 12 / Gout 9> Acne|Boils|Colic|Gout
            Acne 1 / Acne 2 / Acne 3 / Gout 4 / Pox 7> Acne 1|Acne 2|Acne 3|Gout 4|Pox 7
            disease name / Acne 1 / Acne 2 / Colic 2 / Gout 4 / Pox 7> Acne 1|Acne 2|Colic 2|Gout 4|Pox 7
            Acne 1 / acne 2 / Colic 2 / Gout 1 / Pox 1> Acne 1|acne 2|Colic 2|Gout 1|Pox 1
            """)
    void aNumberIsPartOfANameOnlyWhereItTellsNamesApart(String list, String names) {
        Dataset dataset = MDA.dataset(listed("mir-1,1,0,0,1,0 / mir-2,1,1,0,0,1 / mir-3,0,0,1,0,0", list));

        assertThat(dataset.entities(Side.DISEASE).names()).containsExactlyInAnyOrder(names.split("\\|"));
    }
}
