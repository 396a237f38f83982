package io.mda.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    @Test
    void nestedLoopsVisitEveryIndexOnce() {
        Workers workers = new Workers(3);
        AtomicIntegerArray visits = new AtomicIntegerArray(1000);
        workers.forEach(
                10,
                i -> workers.forEach(10, j -> workers.forEach(10, k -> visits.incrementAndGet(100 * i + 10 * j + k))));
        assertThat(IntStream.range(0, 1000).map(visits::get)).containsOnly(1);
    }

    @Test
    void allThreadsWorkAtOnceInEveryLoop() {
        Workers workers = new Workers(3);
        for (int loop = 0; loop < 5; loop++) {
            Phaser together = new Phaser(3);
            Set<Thread> threads = ConcurrentHashMap.newKeySet();
            workers.forEach(3, i -> {
                threads.add(Thread.currentThread());
                together.arriveAndAwaitAdvance();
            });
            threads.remove(Thread.currentThread());
            assertThat(threads).hasSize(2).allMatch(Thread::isDaemon);
        }
    }

    @Test
    void theFirstFailureArrivesAsItWasThrown() {
        RuntimeException first = new ArithmeticException();
        assertThatThrownBy(() -> new Workers(4).forEach(100, i -> {
                    if (i >= 7) {
                        throw i == 7 ? first : new IllegalStateException();
                    }
                }))
                .isSameAs(first);
    }

    @Test
    void anInterruptReachesTheHelpers() {
        Thread caller = Thread.currentThread();
        Phaser together = new Phaser(2);
        assertThatThrownBy(() -> new Workers(2).forEach(2, i -> {
                    together.arriveAndAwaitAdvance();
                    caller.interrupt();
                    while (true) {
                        Workspace.stopIfInterrupted();
                        LockSupport.parkNanos(1_000_000);
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
