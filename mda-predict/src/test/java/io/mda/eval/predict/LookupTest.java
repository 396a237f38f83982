package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.eval.Mda;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Subject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookupTest {
    private static final Mda MDA = Mda.builder().threads(1).build();
    private static final Dataset OWN = Clinic.dataset(
            "Non-small cell lung cancer: hsa-mir-9001 hsa-mir-9005 hsa-mir-181a-2",
            "Alzheimer's disease: hsa-mir-9001 hsa-mir-9001-5p",
            "Liver Neoplasms: hsa-mir-9001");
    private static final Map<String, Reading> READINGS = Map.of(
            "mimat9000001", reading(Status.KNOWN, "hsa-mir-9001"),
            "hsa-mir-9001", reading(Status.KNOWN, "hsa-mir-9001"),
            "mimat9000003", reading(Status.KNOWN, "hsa-mir-9002a", "hsa-mir-9002b"),
            "mi9000004", reading(Status.KNOWN, "hsa-mir-9004"),
            "hsa-mir-9005", reading(Status.WITHDRAWN, "hsa-mir-9005"),
            "hsa-mir-9006", reading(Status.WITHDRAWN, "hsa-mir-9006"),
            "mmu-mir-9001", reading(Status.OTHER_SPECIES));
    private static final Dataset RESOLVED = OWN.knowing(Side.MIRNA, new Vocabulary() {
        @Override
        public Reading read(String name) {
            return READINGS.getOrDefault(Names.key(name), Reading.UNKNOWN);
        }

        @Override
        public Collection<String> names() {
            return List.of();
        }

        @Override
        public Optional<Newcomer> find(String name) {
            return Optional.empty();
        }
    });

    private static Reading reading(Status status, String... meanings) {
        return new Reading(status, List.of(meanings), List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "MIMAT9000001, hsa-mir-9001, KNOWN",
        "has_miR_9001, hsa-mir-9001, KNOWN",
        "miR-9005, hsa-mir-9005, WITHDRAWN",
        "miR-9006, '', WITHDRAWN",
        "mmu-miR-9001, '', OTHER_SPECIES",
        "MI9000004, '', KNOWN",
        "novel-7, '', UNKNOWN"
    })
    void anAnswerHasTheSubjectOrTheReason(String name, String subject, Status status) {
        assertThat(new Knowledge(MDA, RESOLVED)
                        .lookup(Side.MIRNA)
                        .answers(List.of(name))
                        .values())
                .singleElement()
                .satisfies(answer -> {
                    assertThat(answer.subject().map(Subject::name).orElse("")).isEqualTo(subject);
                    assertThat(answer.reading().status()).isEqualTo(status);
                });
    }

    @ParameterizedTest
    @CsvSource({
        "miR-9006, has been withdrawn", "mmu-miR-9001, another species", "MIMAT9000003, hsa-mir-9002b",
        "MI9000004, it means 'hsa-mir-9004'", "miR-9001-92, several meanings", "miR-9001/9005, hsa-mir-9005"
    })
    void aRefusalGivesItsReason(String typed, String reason) {
        assertThatThrownBy(() -> Clinic.rank(RESOLVED, Query.mirna(typed)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aWithdrawnMirnaWithPairsIsRankedAndSaidToBeWithdrawn() {
        Dataset marked = Clinic.with(RESOLVED, Side.MIRNA, Entity.WITHDRAWN, Map.of("hsa-mir-9005", "miRBase"));
        assertThat(Clinic.rank(marked, Query.mirna("hsa-mir-9005")).notes())
                .singleElement()
                .asString()
                .contains("withdrawn");
        assertThat(Clinic.rank(RESOLVED, Query.mirna("hsa-mir-181a-2")).notes()).isEmpty();
    }

    @Test
    void evidenceIsReadByTheResolverAndAClusterConfirmsNoMember() {
        Query query = Query.disease("Liver Neoplasms")
                .evidence("cluster", Clinic.dataset("Liver Neoplasms: miR-9005-92"))
                .evidence("symbol", Clinic.dataset("Liver Neoplasms: MIR181A2"));
        assertThat(Clinic.rank(RESOLVED, query).candidates())
                .filteredOn(candidate -> !candidate.evidence().isEmpty())
                .extracting(candidate -> candidate.mirna() + candidate.evidence())
                .containsExactly("hsa-mir-181a-2[symbol]");
    }

    @Test
    void aUsersOwnNamesAreFoundWithNoResolver() {
        Lookup diseases = new Knowledge(MDA, OWN).lookup(Side.DISEASE);
        assertThat(diseases.find("NSCLC").name()).isEqualTo("Non-small cell lung cancer");
        assertThat(diseases.find("liver cancer").name()).isEqualTo("Liver Neoplasms");
        assertThatThrownBy(() -> diseases.find("AD"))
                .hasMessageContainingAll("Alzheimer Disease", "Dermatitis, Atopic");
        assertThatThrownBy(() -> diseases.find("MS")).hasMessageContaining("has no disease named");
        assertThat(new Knowledge(MDA, OWN).lookup(Side.MIRNA).find("MIR181A2").name())
                .isEqualTo("hsa-mir-181a-2");
    }

    @Test
    void aRealMirnaThatNothingCanPlaceIsACandidateWithNoRank() {
        assertThat(Clinic.ranker(RESOLVED)
                        .sort(Query.disease("Liver Neoplasms"), MirnaList.parse("list", "MI9000004"))
                        .entries())
                .extracting(it ->
                        it.resolved() + " " + it.status() + " " + it.rank().isPresent())
                .containsExactly("hsa-mir-9004 CANDIDATE false");
    }
}
