package io.mda.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WordingTest {
    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.shuffle("lung", "breast", "metastasis", "ER+", "HER2-", "left", "right");
    }

    @Property(tries = 200, seed = "1")
    void withoutACommaOnlyOneOrderIsTheSameName(
            @ForAll("words") List<String> first, @ForAll("words") List<String> second) {
        String ours = String.join(" ", first);
        String theirs = String.join(" ", second);
        assertThat(Wording.same(ours, theirs)).isEqualTo(first.equals(second));
        assertThat(Wording.alike(ours, theirs)).isEqualTo(first.equals(second));
        assertThat(Wording.of(ours)).isEqualTo(Wording.of(theirs));
    }

    @Property(tries = 200, seed = "1")
    void aCommaInversionIsTheSameName(@ForAll("words") List<String> words) {
        List<String> inverted = new ArrayList<>(words);
        Collections.reverse(inverted);
        assertThat(Wording.same(String.join(" ", words), String.join(", ", inverted)))
                .isTrue();
        assertThat(Wording.same(String.join(", ", inverted), String.join(" ", words)))
                .isTrue();
    }
}
