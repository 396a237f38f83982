package io.mda.report;

/** What a paired test says of one predictor against another, at the 5% level after Holm's adjustment. */
enum Outcome {
    BETTER(" ▲"),
    WORSE(" ▼"),
    UNCLEAR(""),
    UNTESTED("");

    static final double LEVEL = 0.05;

    private final String mark;

    Outcome(String mark) {
        this.mark = mark;
    }

    String mark() {
        return mark;
    }
}
