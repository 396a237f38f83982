package io.mda.eval.predict.names;

import io.mda.api.InputException;
import io.mda.api.Side;
import java.util.List;

/** A name that stands for several things, or for nothing but is near some others. */
public final class UnclearName extends InputException {
    private final Side side;
    private final List<String> choices;

    UnclearName(String opening, Side side, List<String> choices) {
        super(opening + "\n  " + String.join("\n  ", choices));
        this.side = side;
        this.choices = List.copyOf(choices);
    }

    /** Returns the side on which the name was looked up. */
    public Side side() {
        return side;
    }

    /** Returns the names to ask for instead. The message lists them below its first line. */
    public List<String> choices() {
        return choices;
    }
}
