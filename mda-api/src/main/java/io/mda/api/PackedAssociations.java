package io.mda.api;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Associations as a few arrays, which is how they are serialized. Reading 80,000 reports object by object would take
 * seconds, so each is made only when it is asked for.
 */
@SuppressWarnings("EnumOrdinal") // A packed form is read only by the build that wrote it.
final class PackedAssociations implements Serializable {
    /** A report's pair, study, kinds, direction, cause, description, and directions in blood and in tissue. */
    private static final int WIDTH = 9;

    private static final String BETWEEN = "\0";

    /** Every distinct text, in UTF-8; text i ends at {@code ends[i]}. */
    private final byte[] texts;

    private final int[] ends;

    /** The entities of both sides, then the pairs. */
    private final int[] layout;

    private final int[] reports;
    private final double[] periods;
    private final double cutOff;
    private final String checksum;

    PackedAssociations(Associations known) {
        Map<String, Integer> ids = new LinkedHashMap<>();
        ToIntFunction<String> id = text -> ids.computeIfAbsent(text, any -> ids.size());
        IntStream.Builder out = IntStream.builder();
        for (Side side : Side.values()) {
            out.add(id.applyAsInt(known.entities(side).label())).add(known.size(side));
            for (Entity entity : known.entities(side).all()) {
                out.add(id.applyAsInt(entity.name())).add(entity.attributes().size());
                entity.attributes().forEach((key, values) -> {
                    out.add(id.applyAsInt(key)).add(values.size());
                    values.forEach(value -> out.add(id.applyAsInt(value)));
                });
            }
        }
        known.pairs().forEach(pair -> out.add(pair.disease()).add(pair.mirna()));
        layout = out.build().toArray();
        reports = known.reports().stream()
                .flatMapToInt(it -> IntStream.of(
                        it.pair().disease(),
                        it.pair().mirna(),
                        id.applyAsInt(it.study()),
                        id.applyAsInt(it.claim().kinds().stream()
                                .map(kind -> kind + BETWEEN)
                                .collect(Collectors.joining())),
                        it.claim().direction().ordinal(),
                        it.claim().causal().ordinal(),
                        id.applyAsInt(it.claim().description()),
                        it.claim().inBlood().ordinal(),
                        it.claim().inTissue().ordinal()))
                .toArray();
        periods = known.reports().stream()
                .flatMapToDouble(
                        it -> DoubleStream.of(it.period().from(), it.period().until()))
                .toArray();
        cutOff = known.cutOff().orElse(Double.POSITIVE_INFINITY);

        ByteArrayOutputStream all = new ByteArrayOutputStream();
        ends = new int[ids.size()];
        ids.forEach((text, number) -> {
            all.writeBytes(text.getBytes(StandardCharsets.UTF_8));
            ends[number] = all.size();
        });
        texts = all.toByteArray();
        ByteBuffer numbers = ByteBuffer.allocate(Integer.BYTES * (2 + ends.length + layout.length + reports.length)
                + Double.BYTES * (periods.length + 1));
        Stream.of(new int[] {ends.length, layout.length}, ends, layout, reports)
                .flatMapToInt(IntStream::of)
                .forEach(numbers::putInt);
        DoubleStream.concat(DoubleStream.of(periods), DoubleStream.of(cutOff)).forEach(numbers::putDouble);
        all.writeBytes(numbers.array());
        checksum = UUID.nameUUIDFromBytes(all.toByteArray()).toString();
    }

    String checksum() {
        return checksum;
    }

    private String text(int id) {
        int start = id == 0 ? 0 : ends[id - 1];
        return new String(texts, start, ends[id] - start, StandardCharsets.UTF_8);
    }

    private Object readResolve() {
        IntBuffer in = IntBuffer.wrap(layout);
        Entities diseases = entities(in);
        Entities mirnas = entities(in);
        List<Pair> pairs = new ArrayList<>();
        while (in.hasRemaining()) {
            pairs.add(new Pair(in.get(), in.get()));
        }
        Associations known = new Associations(diseases, mirnas, pairs, new Unpacked(), cutOff);
        known.packed = this;
        return known;
    }

    private Entities entities(IntBuffer in) {
        String label = text(in.get());
        List<Entity> entities = new ArrayList<>();
        for (int left = in.get(); left > 0; left--) {
            String name = text(in.get());
            Map<String, List<String>> attributes = new HashMap<>();
            for (int keys = in.get(); keys > 0; keys--) {
                List<String> values = new ArrayList<>();
                attributes.put(text(in.get()), values);
                for (int count = in.get(); count > 0; count--) {
                    values.add(text(in.get()));
                }
            }
            entities.add(new Entity(name, attributes));
        }
        return new Entities(label, List.copyOf(entities));
    }

    /** Two threads may each make a report, and then make equal ones. */
    private final class Unpacked extends AbstractList<Report> implements RandomAccess {
        private final @Nullable Report[] made = new Report[reports.length / WIDTH];

        @Override
        public Report get(int index) {
            Report report = made[index];
            if (report == null) {
                IntBuffer in = IntBuffer.wrap(reports, index * WIDTH, WIDTH);
                Pair pair = new Pair(in.get(), in.get());
                String study = text(in.get());
                List<String> kinds = List.of(text(in.get()).split(BETWEEN, -1));
                report = new Report(
                        pair,
                        study,
                        new Period(periods[2 * index], periods[2 * index + 1]),
                        new Claim(
                                kinds.subList(0, kinds.size() - 1),
                                Claim.Direction.values()[in.get()],
                                Claim.Causal.values()[in.get()],
                                text(in.get()),
                                Claim.Direction.values()[in.get()],
                                Claim.Direction.values()[in.get()]));
                made[index] = report;
            }
            return report;
        }

        @Override
        public int size() {
            return made.length;
        }
    }
}
