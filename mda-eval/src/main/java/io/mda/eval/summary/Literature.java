package io.mda.eval.summary;

import io.mda.api.About.Published;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides which published figure may stand beside a measured one: that of the same dataset, protocol and metric. */
public final class Literature {
    private Literature() {}

    /** Returns a protocol as {@link Published} names it. Someone else's folds are no paper's protocol. */
    public static String protocol(String type, Map<String, Object> parameters) {
        String name = type.equals("k-fold") ? parameters.get("folds") + "-fold" : type;
        return parameters.containsKey("negatives") ? name + ", sampled" : name;
    }

    /** Looks a predictor's figure up by the ids of the dataset and the metric, and by {@link #protocol}. */
    public static Optional<Published> figure(List<Published> figures, String dataset, String protocol, String metric) {
        return figures.stream()
                .filter(it -> it.dataset().equals(dataset)
                        && it.protocol().equals(protocol)
                        && it.metric().equals(metric))
                .findFirst();
    }

    /** Says whose a figure is. A plugin, or a stored run, may not name the source. */
    public static String source(Published figure) {
        return figure.source().isEmpty() ? "a source not given" : figure.source();
    }
}
