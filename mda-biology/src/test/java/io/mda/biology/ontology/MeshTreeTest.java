package io.mda.biology.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshTreeTest {
    private static final String SHARED = """
            Blue Germs;B03.300.001
            Green Germs;B03.300.001
            Root;C01
            Left;C01.100
            Twin;C01.100
            Leaf;C01.100.100
            """;

    @TempDir
    Path folder;

    @Test
    void headingsThatShareANumberAreSiblingsAndBothAreParents() throws IOException {
        String xml = SHARED.replaceAll(
                "(.*);(.*)",
                "<DescriptorRecord><DescriptorName><String>$1</String></DescriptorName>"
                        + "<TreeNumberList><TreeNumber>$2</TreeNumber></TreeNumberList></DescriptorRecord>");
        for (MeshTree tree : List.of(
                MeshTree.read(Files.writeString(folder.resolve("tree"), SHARED)),
                MeshXml.read(Files.writeString(
                        folder.resolve("xml"), "<DescriptorRecordSet>" + xml + "</DescriptorRecordSet>")))) {
            Ontology diseases = tree.ontology(List.of("C"));
            assertThat(diseases.terms()).containsExactly("Leaf", "Left", "Root", "Twin");
            assertThat(diseases.lineage(List.of("Twin"))).isEqualTo(Map.of("Twin", 0, "Root", 1));
            assertThat(diseases.lineage(List.of("Leaf"))).isEqualTo(Map.of("Leaf", 0, "Left", 1, "Twin", 1, "Root", 2));
            assertThat(tree.ontology(List.of("B", "C")).terms()).contains("Blue Germs", "Green Germs");
        }
    }

    @Test
    void aHeadingBelowANumberThatItSharesIsNoCycle() throws IOException {
        MeshTree tree = MeshTree.read(Files.writeString(folder.resolve("tree"), SHARED + "Twin;C01.100.200\n"));
        assertThat(tree.ontology(List.of("C")).lineage(List.of("Twin")))
                .isEqualTo(Map.of("Twin", 0, "Left", 1, "Root", 1));
    }

    @Test
    void aColumnOfCategoriesIsNoTree() throws IOException {
        Path file = Files.writeString(
                folder.resolve("tree"),
                IntStream.range(0, 20).mapToObj(i -> "Disease " + i + ";C04\n").collect(Collectors.joining()));
        assertThatThrownBy(() -> MeshTree.read(file)).hasMessageContaining("tree:11: the tree number C04");
    }
}
