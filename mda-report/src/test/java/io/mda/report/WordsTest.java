package io.mda.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void namesThatDifferOnlyInTheMiddleShowTheirDifference() {
        String form = "graph-attention-network-with-%s-layers-and-a-bilinear-decoder-on-top";

        assertThat(Words.distinct(List.of(form.formatted("two"), form.formatted("six"), "degree"), 44))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("graph-").contains("with-two-layers"),
                        second -> assertThat(second).contains("with-six-layers"),
                        third -> assertThat(third).isEqualTo("degree"));
    }

    @Test
    void aLabelDoesNotDependOnTheOrderOfTheNames() {
        String form = "my-method-with-a-long-prefix-%s-then-a-shared-stretch-of-words-%s-and-a-long-shared-ending";
        List<String> names = Stream.of("alpha", "gamma")
                .flatMap(first -> Stream.of("one", "two").map(second -> form.formatted(first, second)))
                .toList();
        List<String> reversed = new ArrayList<>(names);
        Collections.reverse(reversed);

        List<String> labels = new ArrayList<>(Words.distinct(reversed, 44));
        Collections.reverse(labels);

        assertThat(labels).isEqualTo(Words.distinct(names, 44));
    }

    @Test
    void differentNamesNeverShareALabel() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 300; trial++) {
            List<String> names = Stream.generate(() -> {
                        StringBuilder name = new StringBuilder("a".repeat(random.nextInt(25, 90)));
                        return name.insert(random.nextInt(name.length()), "😀").toString();
                    })
                    .limit(12)
                    .distinct()
                    .toList();

            assertThat(Words.distinct(names, 28))
                    .doesNotHaveDuplicates()
                    .allMatch(label -> label.codePoints().count() <= 28);
        }
    }
}
