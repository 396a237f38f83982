package io.mda.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    private static final CacheKey KEY = CacheKey.ofCode(List.of()).with("question");

    @TempDir
    Path folder;

    private Cache cache(long mostBytes) {
        return new Cache(folder.resolve("cache"), mostBytes, Duration.ZERO);
    }

    private String ask(CacheKey key, String fresh) {
        return cache(1 << 20).once(key, String.class, "Working", () -> fresh);
    }

    private static CacheKey reading(Path input) {
        String checksum = Checksums.of(input);
        return KEY.with(checksum).watching(Map.of(input, checksum));
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("cache"))) {
            return files.toList();
        }
    }

    @Test
    void aResultIsUsedAgainUntilAnInputChanges() throws IOException {
        Path input = Files.writeString(folder.resolve("input"), "ab");
        assertThat(ask(reading(input), "first")).isEqualTo("first");
        assertThat(ask(reading(input), "second")).isEqualTo("first");
        FileTime time = Files.getLastModifiedTime(input);
        Files.setLastModifiedTime(Files.writeString(input, "ba"), time);
        assertThat(ask(reading(input), "third")).isEqualTo("third");
    }

    @Test
    void aResultWhoseInputChangedUnderItIsNotKept() throws IOException {
        Path input = Files.writeString(folder.resolve("input"), "before");
        CacheKey key = reading(input);
        Files.writeString(input, "during");
        ask(key, "mixed");
        assertThat(cache(1 << 20).find(key, String.class)).isEmpty();
    }

    @Test
    void noCutAndNoChangedByteOfAnEntryIsBelieved() throws IOException {
        ask(KEY, "kept");
        Path entry = entries().get(0);
        byte[] whole = Files.readAllBytes(entry);
        for (int i = 0; i < whole.length; i++) {
            byte[] changed = whole.clone();
            changed[i] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, i))) {
                Files.write(entry, damaged);
                assertThat(cache(1 << 20).find(KEY, String.class)).isEmpty();
            }
        }
        assertThat(ask(KEY, "fresh")).isEqualTo("fresh");
        assertThat(ask(KEY, "later")).isEqualTo("fresh");
    }

    @Test
    void anotherKeysEntryUnderThisOnesNameIsNotBelieved() throws IOException {
        ask(KEY, "ours");
        Path ours = entries().get(0);
        ask(KEY.with(2), "theirs");
        Files.move(
                entries().stream().filter(file -> !file.equals(ours)).findAny().orElseThrow(),
                ours,
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(ask(KEY, "fresh")).isEqualTo("fresh");
    }

    @Test
    void aFolderThatCannotBeWrittenOnlyCostsTime() throws IOException {
        Files.writeString(folder.resolve("cache"), "a file, where the folder should be");
        assertThat(List.of(ask(KEY, "first"), ask(KEY, "second"))).containsExactly("first", "second");
    }

    @Test
    void theLongestUnusedEntriesAndStaleDraftsGoAndOtherFilesStay() throws IOException {
        Cache small = cache(25_000);
        small.once(KEY.with(1), String.class, "", () -> "x".repeat(10_000));
        small.once(KEY.with(2), String.class, "", () -> "x".repeat(10_000));
        Path notes = Files.writeString(folder.resolve("cache/notes.txt"), "x".repeat(99_000));
        Path draft = Files.writeString(folder.resolve("cache/.mda-" + UUID.randomUUID() + ".part"), "x".repeat(9000));
        for (Path file : entries()) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }
        small.find(KEY.with(1), String.class);
        small.once(KEY.with(3), String.class, "", () -> "x".repeat(10_000));
        assertThat(Stream.of(1, 2, 3)
                        .filter(i -> small.find(KEY.with(i), String.class).isPresent()))
                .containsExactly(1, 3);
        assertThat(entries()).contains(notes).doesNotContain(draft);
    }

    @Test
    void writersAndReadersThatShareAFolderAllGetTheirOwnResults() {
        assertThat(IntStream.range(0, 200)
                        .parallel()
                        .filter(i -> !cache(30_000)
                                .once(KEY.with(i % 5), String.class, "", () -> ("" + i % 5).repeat(10_000))
                                .equals(("" + i % 5).repeat(10_000))))
                .isEmpty();
    }
}
