package io.mda.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.About;
import io.mda.api.Plugin;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** What the broken plugins of these tests share. */
interface Faulty<P extends Record> extends Plugin<P> {
    @Override
    default About about() {
        return About.of("faulty", "Is broken in one way.");
    }

    static void assertCaught(ThrowingCallable check, String message) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(message);
    }
}
