package io.mda.biology;

import static java.lang.Math.log;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.SimilaritySpec;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The made-up hierarchy: Root above Left and Right, Left above Leaf, and Both below Leaf and Right. */
class SemanticTest {
    private static final Offset<Double> EXACT = within(1e-12);
    private static final String[] NAMES = {"leaf", "Right", "Both, Sides", "Elsewhere"};
    private static final String TREE = """
            Root;C01
            Left;C01.100
            Leaf;C01.100.100
            Both, Sides;C01.100.100.100
            Right;C01.200
            Both, Sides;C01.200.100
            Elsewhere;A01
            """;
    private static final String OBO = """
            format-version: 1.2

            [Term]
            id: X:5
            name: two-sided
            synonym: "Both, Sides" EXACT []
            synonym: "Elsewhere" RELATED []
            is_a: X:3 ! leaf
            is_a: X:4 {source="made up"} ! right

            [Term]
            id: X:1
            name: root

            [Term]
            id: X:2
            name: left
            is_a: X:1

            [Term]
            name: Leaf ! a comment
            id: X:3
            is_a: X:2

            [Term]
            id: X:4
            name: right
            is_a: X:1
            relationship: part_of X:3

            [Term]
            id: X:6
            name: elsewhere
            is_obsolete: true

            [Typedef]
            id: part_of
            is_a: part_of
            """;

    @TempDir
    Path folder;

    private SimilaritySpec spec(String text) {
        return SimilaritySpec.of("semantic").with("ontology", Compute.write(folder, "ontology", text));
    }

    private static String record(String name, String... numbers) {
        return "<DescriptorRecord><DescriptorUI>D" + numbers[0] + "</DescriptorUI><DescriptorName><String>" + name
                + "</String></DescriptorName><SeeRelatedList><DescriptorName><String>Elsewhere</String>"
                + "</DescriptorName></SeeRelatedList><TreeNumberList><TreeNumber>"
                + String.join("</TreeNumber><TreeNumber>", numbers)
                + "</TreeNumber></TreeNumberList><ConceptList><Concept><TermList><Term><String>Old " + name
                + "</String></Term></TermList></Concept></ConceptList></DescriptorRecord>\n";
    }

    /** It lacks Left, as an excerpt might. */
    private static String xml(String doctype, String rightName) {
        return "<?xml version=\"1.0\"?>\n" + doctype + "\n<DescriptorRecordSet>\n" + record("Root &amp; all", "C01")
                + record("Leaf", "C01.100.100") + record(rightName, "C01.200")
                + record("Both, Sides", "C01.100.100.100", "C01.200.100") + "</DescriptorRecordSet>\n";
    }

    @Test
    void modelOneWeighsAnAncestorByItsShortestPath() {
        Compute one = Compute.of(spec(TREE).with("model", "model-1"), NAMES);
        // Leaf: 1, 1/2, 1/4. Right: 1, 1/2. Both: 1, Leaf 1/2, Right 1/2, Left 1/4, and Root 1/4 by way of Right.
        assertThat(one.get("Leaf", "Right")).isCloseTo(0.75 / 3.25, EXACT);
        assertThat(one.get("Both Sides", "Right")).isCloseTo(2.25 / 4, EXACT);
        assertThat(one.get("Both Sides", "Leaf")).isCloseTo(2.75 / 4.25, EXACT);
        Compute steep = Compute.of(spec(TREE).with("model", "model-1").with("decay", 0.1), NAMES);
        assertThat(steep.get("Leaf", "Right")).isCloseTo(0.11 / 2.21, EXACT);
    }

    @Test
    void modelTwoWeighsAnAncestorByItsRarityAndTheDefaultIsTheMean() {
        double root = log(4.0 / 3);
        double expected = 2 * root / (2 * root + 3 * log(2));
        assertThat(Compute.of(spec(TREE).with("model", "model-2"), NAMES).get("Leaf", "Right"))
                .isCloseTo(expected, EXACT);
        assertThat(Compute.of(spec(TREE), NAMES).get("Leaf", "Right")).isCloseTo((expected + 0.75 / 3.25) / 2, EXACT);
    }

    @Test
    void aDiseaseOutsideTheCategoriesIsUnknown() {
        Compute result = Compute.of(spec(TREE), NAMES);
        assertThat(result.known("Elsewhere", "Leaf")).isFalse();
        assertThat(result.get("Elsewhere", "Elsewhere")).isEqualTo(1);
        assertThat(Compute.of(spec(TREE).with("categories", List.of("A", "C")), NAMES)
                        .known("Elsewhere", "Leaf"))
                .isTrue();
    }

    @Test
    void diseasesThatShareAHeadingAreIdenticalEvenWhenEveryDiseaseDoes() {
        List<Entity> twins = List.of(Entity.named("Leaf"), Entity.named("Other").with(Entity.HEADING, List.of("leaf")));
        assertThat(Compute.of(spec(TREE), twins).get("Leaf", "Other")).isEqualTo(1);
    }

    @Test
    void everyFormatGivesOneResult() throws IOException {
        Compute expected = Compute.of(spec(TREE), NAMES);
        String table = "Our copy\n\nheading\tnumber\n" + TREE.replace(';', '\t').replace("\n", "\r\n");
        String missingDtd = xml("<!DOCTYPE DescriptorRecordSet SYSTEM \"absent.dtd\">", "Right");
        for (String text : List.of(OBO, table, missingDtd)) {
            for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
                Path file = Files.writeString(folder.resolve("other"), text, charset);
                assertThat(Compute.of(SimilaritySpec.of("semantic").with("ontology", file), NAMES)
                                .similarity()
                                .values()
                                .toArray())
                        .containsExactly(expected.similarity().values().toArray(), EXACT);
            }
        }
    }

    @Test
    void descriptorXmlAlsoKnowsEntryTermsAndIds() {
        Compute result = Compute.of(spec(xml("", "Right")), "Leaf", "old leaf", "DC01.100.100");
        assertThat(result.get("Leaf", "old leaf")).isEqualTo(1);
        assertThat(result.get("Leaf", "DC01.100.100")).isEqualTo(1);
    }

    @Test
    void xmlLoadsAndExpandsNoEntity() {
        Path outside = Compute.write(folder, "outside.txt", "Right");
        Path dtd = Compute.write(folder, "outside.dtd", "<!ENTITY e \"Right\">");
        for (String doctype : List.of(
                "[<!ENTITY e SYSTEM \"" + outside.toUri() + "\">]",
                "[<!ENTITY e \"Right\">]",
                "SYSTEM \"" + dtd.toUri() + "\"")) {
            SimilaritySpec spec = spec(xml("<!DOCTYPE DescriptorRecordSet " + doctype + ">", "&e;"));
            assertThatThrownBy(() -> Compute.of(spec, NAMES))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("ontology:6:", "entity");
        }
    }

    @Test
    void aCycleIsNamedWithItsLine() {

        assertThatThrownBy(() -> Compute.of(spec(OBO.replace("name: root", "name: root\nis_a: X:2")), NAMES))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("ontology:14:", "X:2 > X:1 > X:2");
    }

    /** MeSH 2024 has such headings. Its tree numbers have no cycle. */
    @Test
    void aHeadingMayStandAboveAndBelowAnother() {
        Compute result = Compute.of(
                spec("Root;C01\nRight;C01.200\nRoot;C01.200.300\n").with("model", "model-1"), "Root", "Right");

        // Each has itself at 1 and the other at 0.5, and they share both.
        assertThat(result.get("Root", "Right"))
                .as("exactly 1 would make them synonyms")
                .isCloseTo(1, within(1e-9))
                .isLessThan(1);
    }

    @Test
    void aVeryDeepOntologyNeedsNoDeepStack() {
        String chain = IntStream.range(1, 30_000)
                .mapToObj(i -> "[Term]\nid: T" + i + "\nis_a: T" + (i - 1) + "\n")
                .collect(Collectors.joining());
        // Each sum is 2 in the limit, and the child lacks only its own weight of 1 in the shared part.
        assertThat(Compute.of(spec(chain).with("model", "model-1"), "T29999", "T29998")
                        .get("T29999", "T29998"))
                .isCloseTo(0.75, EXACT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                     | ontology: there is no heading
            Root;C01~Leaf;C01.1~Righ               | ontology:3: expected a heading and its tree number
            Root;A01                               | no tree number is in the categories
            Unrelated;C01                          | ontology: no name matches a disease
            [Term]~name: leaf                      | ontology:1: the [Term] has no id
            [Term]~id: X:1~is_                     | ontology:3: expected 'tag: value'
            format-version: 1.2                    | has no [Term]
            <DescriptorRecordSet>~<DescriptorRec   | ontology:2: the XML is cut short
            <Ontology/>                            | download the ontology's .obo
            """)
    void aBadFileIsExplained(String text, String message) {
        assertThatThrownBy(() -> Compute.of(spec(text.replace('~', '\n')), NAMES))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
