package io.mda.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Training;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Records what a plugin takes from a {@link Training}, each beside a twin that no plugin has held. */
final class Receipts {
    private static final Set<String> SHARED = Set.of("associations", "entities", "similarity", "scores", "shared");

    private final Queue<Receipt> receipts = new ConcurrentLinkedQueue<>();

    private record Receipt(String call, Object given, Object twin) {}

    /** Returns a training that behaves as {@code real}; {@code twin} is an equal one that shares no work with it. */
    Training watch(Training real, Training twin) {
        return (Training) Proxy.newProxyInstance(
                Training.class.getClassLoader(), new Class<?>[] {Training.class}, (proxy, method, arguments) -> {
                    Object given = call(method, real, arguments);
                    if (method.getName().equals("without")) {
                        return watch((Training) given, (Training) call(method, twin, arguments));
                    }
                    if (SHARED.contains(method.getName())) {
                        String last = arguments == null ? "" : String.valueOf(arguments[arguments.length - 1]);
                        receipts.add(
                                new Receipt(method.getName() + "(" + last + ")", given, call(method, twin, arguments)));
                    }
                    return given;
                });
    }

    private static Object call(Method method, Training training, Object @Nullable [] arguments) throws Throwable {
        try {
            return method.invoke(training, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
    }

    void assertUnchanged() {
        for (Receipt receipt : receipts) {
            assertThat(receipt.given())
                    .withFailMessage(
                            "The plugin changed what it got from %s, which others share. Write to a copy.",
                            receipt.call())
                    .usingRecursiveComparison()
                    .withEqualsForType(Arrays::equals, double[].class)
                    .isEqualTo(receipt.twin());
        }
    }
}
