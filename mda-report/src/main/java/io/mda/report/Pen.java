package io.mda.report;

import io.mda.eval.folder.Manifest;
import java.util.List;
import org.jsoup.nodes.Element;

/** A predictor's colour and dashes, the same in every figure of a run. Dashes tell lines apart without colour. */
record Pen(String colour, String dashes) {
    static final Pen BASELINE = new Pen("#444b54", "5 3");
    static final Pen ACCENT = new Pen("#0072b2", "none");
    /** Rings the best point of a sweep. */
    static final String BEST = "#f08000";

    static final String BROWN = "#7a4f2a";

    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#b8569a", "#e69f00", "#56b4e9", BROWN);
    private static final List<String> DASHES = List.of("none", "1 3.5", "9 3 1 3");

    static Pen of(Manifest run, String predictor) {
        int index = run.contenders().stream()
                .map(Manifest.PredictorFacts::name)
                .filter(name -> !name.equals(Evaluation.BASELINE))
                .toList()
                .indexOf(predictor);
        return index < 0 ? BASELINE : numbered(index);
    }

    static Pen numbered(int index) {
        return new Pen(COLOURS.get(index % COLOURS.size()), DASHES.get(index / COLOURS.size() % DASHES.size()));
    }

    Element stroke(Element shape) {
        return shape.attr("stroke", colour)
                .attr("stroke-width", "1.7")
                .attr("stroke-linecap", "round")
                .attr("stroke-dasharray", dashes);
    }
}
