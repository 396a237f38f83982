package io.mda.eval.run;

import io.mda.api.Metric;
import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.folder.Manifest;
import io.mda.eval.metric.RankedFit;
import io.mda.eval.plan.FitRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * A stored fit: gzipped JSON, whose checksum shows any damage. These components are the format.
 *
 * @param code the fingerprint of each plugin that ran, by id
 * @param ranks big-endian, for each held-out pair: its score as a double; then as ints its disease, its miRNA, their
 *     degrees, and above, tied and below for each of its five standings
 * @param unsampled for each pair, its standing among all candidates; absent or empty unless those were sampled
 * @param candidateEffects by metric, big-endian: the number of diseases as an int, then a float for each disease and each miRNA
 */
record FitFile(
        int format,
        Map<String, String> code,
        double seconds,
        List<Double> trace,
        Map<String, Double> diagnostics,
        FitRecord.@Nullable TunedPoint choice,
        DrewOn sources,
        @Nullable Map<Double, List<Metric.Tally>> tallies,
        byte[] ranks,
        @Nullable List<Standing> unsampled,
        @Nullable Map<String, byte[]> candidateEffects) {
    private static final int PAIR_BYTES = Double.BYTES + 19 * Integer.BYTES;

    static FitFile of(FitRecord fit, Map<String, String> code) {
        ByteBuffer bytes = ByteBuffer.allocate(fit.ranked().ranks().size() * PAIR_BYTES);
        for (RankedPair ranked : fit.ranked().ranks()) {
            bytes.putDouble(ranked.score())
                    .putInt(ranked.pair().disease())
                    .putInt(ranked.pair().mirna());
            bytes.putInt(ranked.diseaseDegree()).putInt(ranked.mirnaDegree());
            for (Standing standing : List.of(
                    ranked.overall(), ranked.warm(), ranked.inDisease(), ranked.inMirna(), ranked.degreeMatched())) {
                bytes.putInt(standing.above()).putInt(standing.tied()).putInt(standing.below());
            }
        }
        Map<String, byte[]> effects = new TreeMap<>();
        fit.ranked().candidateEffects().forEach((metric, sums) -> effects.put(metric, packed(sums)));
        return new FitFile(
                Manifest.FORMAT,
                code,
                fit.seconds(),
                fit.trace(),
                fit.diagnostics(),
                fit.choice(),
                fit.sources(),
                fit.ranked().tallies(),
                bytes.array(),
                fit.ranked().ranks().stream()
                        .map(RankedPair::unsampled)
                        .filter(standing -> standing.candidates() > 0)
                        .toList(),
                effects);
    }

    FitRecord toRecord() {
        List<RankedPair> ranked = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(ranks); bytes.hasRemaining(); ) {
            double score = bytes.getDouble();
            ranked.add(new RankedPair(
                    new Pair(bytes.getInt(), bytes.getInt()),
                    score,
                    bytes.getInt(),
                    bytes.getInt(),
                    standing(bytes),
                    standing(bytes),
                    standing(bytes),
                    standing(bytes),
                    standing(bytes),
                    unsampled == null || unsampled.isEmpty() ? new Standing(0, 0, 0) : unsampled.get(ranked.size())));
        }
        Map<String, RankedFit.EntitySums> effects = new TreeMap<>();
        Objects.requireNonNullElse(candidateEffects, Map.<String, byte[]>of())
                .forEach((metric, bytes) -> effects.put(metric, sums(ByteBuffer.wrap(bytes))));
        return new FitRecord(
                new RankedFit(ranked, tallies == null ? Map.of() : tallies, effects),
                seconds,
                trace,
                diagnostics,
                choice,
                sources);
    }

    private static Standing standing(ByteBuffer bytes) {
        return new Standing(bytes.getInt(), bytes.getInt(), bytes.getInt());
    }

    private static byte[] packed(RankedFit.EntitySums sums) {
        ByteBuffer bytes =
                ByteBuffer.allocate(Integer.BYTES + Float.BYTES * (sums.diseases().length + sums.mirnas().length));
        bytes.putInt(sums.diseases().length)
                .asFloatBuffer()
                .put(sums.diseases())
                .put(sums.mirnas());
        return bytes.array();
    }

    private static RankedFit.EntitySums sums(ByteBuffer bytes) {
        float[] diseases = new float[bytes.getInt()];
        float[] mirnas = new float[bytes.remaining() / Float.BYTES - diseases.length];
        bytes.asFloatBuffer().get(diseases).get(mirnas);
        return new RankedFit.EntitySums(diseases, mirnas);
    }

    void writeTo(OutputStream out) throws IOException {
        try (OutputStream packed = new GZIPOutputStream(out, 1 << 13) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        }) {
            packed.write(JsonMapper.shared().writeValueAsBytes(this));
        }
    }

    static FitFile readFrom(InputStream in) throws IOException {
        try (InputStream unpacked = new GZIPInputStream(in, 1 << 13)) {
            return JsonMapper.shared().readValue(unpacked.readAllBytes(), FitFile.class);
        } catch (JacksonException e) {
            throw new IOException("Not a stored fit", e);
        }
    }
}
