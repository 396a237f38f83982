package io.mda.biology.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ontologies here are made up. */
class DiseaseNamesTest {
    private static final String TREE = """
            Blue Cough;C08.1
            Gill Neoplasms;C04.1
            Itch, Nocturnal;C17.1
            Hemorrhagic Rash;C17.2
            Gill;A01.1
            """;
    private static final String DESCRIPTORS = """
            MH = Blue Cough
            ENTRY = Azure Cough
            ENTRY = Acute Cobalt Cough
            ENTRY = Navy Cough
            UI = D900001
            MH = Gill Neoplasms
            ENTRY = Gill Carcinoma
            UI = D900002
            MH = Moon Itch
            ENTRY = Nocturnal Itch
            UI = D900003
            """;
    private static final String ONTOLOGY = """
            [Term]
            id: DOID:900001
            name: blue cough
            alt_id: DOID:900009
            synonym: "azure cough (disorder)" EXACT []
            synonym: "acute cobalt cough" EXACT []
            synonym: "BLUC" EXACT []
            synonym: "XQ" EXACT []
            [Term]
            id: DOID:900002
            name: gill cancer
            synonym: "gill carcinoma" EXACT []
            [Term]
            id: DOID:900003
            name: fin rot
            synonym: "XQ" EXACT []
            xref: MESH:D900001
            """;

    private final DiseaseNames names;

    DiseaseNamesTest(@TempDir Path folder) throws IOException {
        Map<String, Path> files = Map.of(
                "mesh/mtrees2021.bin",
                Files.writeString(folder.resolve("now"), TREE),
                "mesh/mtrees2014.bin.gz",
                Files.writeString(folder.resolve("then"), TREE.replace("Itch, Nocturnal", "Moon Itch")),
                "mesh/d2014.bin.gz",
                Files.writeString(folder.resolve("descriptors"), DESCRIPTORS),
                Mesh2024.HEADINGS,
                Files.writeString(folder.resolve("2024"), "ID\tDisease Name\nD900099\tLate Sniffles\n"),
                DiseaseNames.ONTOLOGY,
                Files.writeString(folder.resolve("obo"), ONTOLOGY));
        names = new DiseaseNames(name -> Objects.requireNonNull(files.get(name)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MESH:D900099        | Late Sniffles
            blue coughs         | Blue Cough
            azure cough         | Blue Cough
            bluc                | Blue Cough
            blue cough (BLUC)   | Blue Cough
            D900001             | Blue Cough
            MESH:D900001        | Blue Cough
            DOID:900001         | Blue Cough
            DOID_900009         | Blue Cough
            tumour of the gill  | Gill Neoplasms
            DOID:900002         | Gill Neoplasms
            haemorrhagic rash   | Hemorrhagic Rash
            nocturnal itch      | Itch, Nocturnal
            moon itch           | Itch, Nocturnal
            D900003             | Itch, Nocturnal
            DOID:900003         | fin rot
            """)
    void everyKindOfNameLeadsToItsDisease(String name, String disease) {
        assertThat(names.meanings(name)).containsExactly(disease);
    }

    @ParameterizedTest
    @CsvSource({"acute cobalt cough, Blue Cough", "navy cough, Blue Cough", "gill carcinoma, Gill Neoplasms"})
    void aSubtypeOrOneSourcesWordIsOnlyListedUnderADisease(String name, String disease) {
        assertThat(names.read(name)).isEqualTo(new Reading(Status.KNOWN, List.of(), List.of(disease)));
    }

    @Test
    void anAmbiguousNameHasAllItsMeanings() {
        assertThat(names.meanings("XQ")).containsExactly("Blue Cough", "fin rot");
        assertThat(names.meanings("fin rot (XQ)")).containsExactly("fin rot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gill", "D900004", "blue cough (fin rot)", "", "()", ","})
    void otherNamesMeanNothing(String name) {
        assertThat(names.read(name)).isEqualTo(Reading.UNKNOWN);
    }
}
