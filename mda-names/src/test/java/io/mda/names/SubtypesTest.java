package io.mda.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected answers are medicine's. */
class SubtypesTest {
    private final Subtypes subtypes = new Subtypes(name -> name);

    private boolean isSubtype(String narrow, String broad) {
        return subtypes.broader(List.of(narrow), List.of()).contains(Subtypes.key(broad));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            advanced gastric adenocarcinoma       | Stomach Neoplasms         | true
            Carcinoma, Lung, Early-Stage          | lung cancer               | true
            pediatric glioblastoma                | brain tumours             | true
            Tongue Carcinoma                      | oral cancer               | true
            Diabetes Mellitus, Type 2             | Diabetes Mellitus         | true
            asthma in children                    | Asthma                    | true
            Hepatitis B-related liver cancer      | Liver Neoplasms           | true
            Hepatitis B-related liver cancer      | Hepatitis B               | false
            lung cancer with brain metastasis     | Brain Neoplasms           | false
            breast cancer bone metastasis         | Bone Neoplasms            | false
            non-small-cell lung carcinoma         | small cell lung carcinoma | false
            cancer pain                           | Neoplasms                 | false
            Hypertension, Pulmonary               | Hypertension              | false
            Lung Neoplasms                        | lung cancer               | false
            Lung Neoplasms                        | lung adenocarcinoma       | false
            """)
    void theListAndTheWordsOfANameTellSubtypes(String narrow, String broad, boolean expected) {
        assertThat(isSubtype(narrow, broad)).isEqualTo(expected);
    }

    @Test
    void aDenialHoldsForAllBelowItAndCutsNoOtherLink() {
        subtypes.add("Cardiac Standstill", "Heart Arrest");
        subtypes.add("Heart Arrest", "Heart Failure");
        subtypes.add("Heart Arrest", "Emergencies");
        assertThat(isSubtype("Cardiac Standstill", "Heart Failure")).isFalse();
        assertThat(isSubtype("Cardiac Standstill", "Emergencies")).isTrue();
    }
}
