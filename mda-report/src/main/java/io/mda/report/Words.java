package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.tables.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** How the report spells numbers, lists and parameters, the same in every locale. */
final class Words {
    private static final Map<String, String> PHRASES = Map.ofEntries(
            Map.entry("auc", "AUC"),
            Map.entry("warm-auc", "warm AUC"),
            Map.entry("average-precision", "average precision"),
            Map.entry("disease-auc", "disease AUC"),
            Map.entry("degree-matched-auc", "degree-matched AUC"),
            Map.entry("auc-all", "all-candidates AUC"),
            Map.entry("average-precision-all", "all-candidates average precision"),
            Map.entry("accuracy", "accuracy"),
            Map.entry("f1", "F1"),
            Map.entry("mrr", "MRR"),
            Map.entry("mcc", "MCC"),
            Map.entry("sensitivity", "sensitivity"),
            Map.entry("specificity", "specificity"),
            Map.entry("ppv", "PPV"));

    private Words() {}

    static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value).replace('-', '−');
    }

    static String score(double value) {
        return fixed(value, 4);
    }

    static String signed(double value) {
        // What rounds to zero has no minus sign.
        return Math.abs(value) < 5e-5 ? score(0) : (value > 0 ? "+" : "") + score(value);
    }

    static String significant(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString()
                .replace('-', '−');
    }

    static String probability(double p) {
        // Just under the usual level must not read as the level itself.
        return p < 0.001 ? "p < 0.001" : p >= 0.0495 && p < 0.05 ? "p < 0.05" : "p = " + fixed(p, 3);
    }

    static String duration(double seconds) {
        if (seconds < 1) {
            return significant(seconds * 1000, 3) + " ms";
        }
        if (seconds < 120) {
            return significant(seconds, 3) + " s";
        }
        return seconds < 7200 ? significant(seconds / 60, 3) + " min" : significant(seconds / 3600, 3) + " h";
    }

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String list(List<String> items) {

        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** Returns a sentence that ends as one, or nothing for blank text. */
    static String sentence(String text) {
        String stripped = text.strip();
        return stripped.isEmpty() || ".!?".contains(stripped.substring(stripped.length() - 1))
                ? stripped
                : stripped + ".";
    }

    /** Returns parameters as a spec would write them on one line. */
    static String parameters(Map<?, ?> parameters) {
        return parameters.entrySet().stream()
                .filter(entry -> entry.getValue() != null)
                .map(entry -> entry.getKey() + ": " + value(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static String value(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.size() == 1 && map.get("type") instanceof String type ? type : "{" + parameters(map) + "}";
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Words::value).collect(Collectors.joining(", ", "[", "]"));
        }
        return String.valueOf(value);
    }

    /** Cuts the middle out of a long label, since names that differ tend to do so at an end. */
    static String shortened(String text, int most) {
        int[] points = text.codePoints().toArray();
        if (points.length <= most) {
            return text;
        }
        int tail = (most - 1) / 2;
        return new String(points, 0, most - 1 - tail) + "…" + new String(points, points.length - tail, tail);
    }

    /** Shortens labels that stand together so that no two become the same. Where they differ only in the middle, that is what is kept. */
    static List<String> distinct(List<String> texts, int most) {
        Map<String, List<String>> alike =
                texts.stream().distinct().collect(Collectors.groupingBy(text -> shortened(text, most)));
        Map<String, String> labels = new HashMap<>();
        Set<String> taken = new HashSet<>();
        // In sorted order, so that the numbers do not depend on how a figure ranks its names.
        for (String text : new TreeSet<>(texts)) {
            List<String> group = alike.getOrDefault(shortened(text, most), List.of());

            String label = group.size() < 2 ? shortened(text, most) : aroundDifference(text, group, most);
            String free = label;
            for (int copy = 2; !taken.add(free); copy++) {
                free = shortened(label, most - 5) + " #" + copy;
            }
            labels.put(text, free);
        }
        return texts.stream().map(text -> labels.getOrDefault(text, text)).toList();
    }

    private static String aroundDifference(String text, List<String> group, int most) {
        int[] points = text.codePoints().toArray();
        int differs = group.stream()
                .filter(other -> !other.equals(text))
                .mapToInt(other -> Arrays.mismatch(points, other.codePoints().toArray()))
                .min()
                .orElse(0);
        int head = most / 4;
        int from = Math.max(head, differs - head);
        int length = Math.min(points.length - from, most - head - 2);
        return points.length <= most
                ? text
                : new String(points, 0, head) + "…" + new String(points, from, length)
                        + (from + length < points.length ? "…" : "");
    }

    static String label(Manifest.DatasetFacts dataset) {
        return dataset.name() + (dataset.synthetic() && !dataset.name().equals("synthetic") ? " (synthetic)" : "");
    }

    static String size(Manifest.DatasetFacts dataset) {
        return Phrases.count(dataset.associations(), "known pair") + " between "
                + Phrases.count(dataset.diseases(), dataset.diseaseLabel()) + " and "
                + Phrases.count(dataset.mirnas(), dataset.mirnaLabel());
    }

    /** Returns a metric's name as it stands inside a sentence. */
    static String phrase(Manifest.MetricFacts metric) {
        return PHRASES.getOrDefault(metric.name(), metric.name());
    }

    static String title(Manifest.MetricFacts metric) {
        String phrase = phrase(metric);
        return PHRASES.containsKey(metric.name())
                ? Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1)
                : phrase;
    }
}
