package io.mda.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeLimitTest {
    @ParameterizedTest
    @CsvSource({"90,90000", "0.25s,250", "10 min,600000", "1.5h,5400000", "2h,7200000"})
    void aLimitIsReadAndPrintsAsItself(String text, long millis) {
        assertThat(TimeLimit.parse(text).millis()).isEqualTo(millis);
        assertThat(TimeLimit.parse(new TimeLimit(millis).toString()).millis()).isEqualTo(millis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1s", "soon", "5ms", ""})
    void anythingElseIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> TimeLimit.parse(text));
    }
}
