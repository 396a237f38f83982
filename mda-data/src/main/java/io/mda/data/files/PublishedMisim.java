package io.mda.data.files;

import io.mda.names.BundledText;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * Recognises the MISIM matrix of Wang et al. (2010) by its values, with no download and whatever its names or their order.
 *
 * <p>{@code misim-2010.txt} lists a checksum for each row of the two editions that circulate. A row keeps its checksum where
 * the matrix is cut down, padded or rounded to three decimals, as long as the row's closest partners are there.
 */
final class PublishedMisim {
    private static final int TOP = 4;

    /** Another matrix shares one or two checksums by chance at most. */
    private static final int FEWEST_ROWS = 8;

    private static final Set<String> CHECKSUMS = read();

    private PublishedMisim() {}

    static boolean matches(List<double[]> rows) {
        return rows.stream()
                        .flatMap(row -> checksum(row).stream())
                        .filter(CHECKSUMS::contains)
                        .distinct()
                        .count()
                >= FEWEST_ROWS;
    }

    /** The CRC-32 of the row's four largest different values below 1, in thousandths, written as in {@code 702 692 647 639}. */
    static Optional<String> checksum(double[] row) {
        BitSet present = new BitSet();
        for (double value : row) {
            if (value > 0 && value < 1) {
                present.set((int) Math.round(1000 * value));
            }
        }
        List<String> top = IntStream.iterate(
                        present.previousSetBit(999), value -> value > 0, value -> present.previousSetBit(value - 1))
                .limit(TOP)
                .mapToObj(Integer::toString)
                .toList();
        CRC32 crc = new CRC32();
        crc.update(String.join(" ", top).getBytes(StandardCharsets.US_ASCII));
        return top.size() < TOP ? Optional.empty() : Optional.of(Long.toHexString(crc.getValue()));
    }

    private static Set<String> read() {
        return Set.copyOf(List.of(
                BundledText.of(PublishedMisim.class, "misim-2010.txt").strip().split("\\s+")));
    }
}
