package io.mda.cli.audit;

import io.mda.eval.guard.FixedInput;

/**
 * What is known of one of a paper's matrices.
 *
 * @param shown what it is, in words that follow its name
 * @param rebuilt the similarity that a fair experiment has in its place, in YAML; empty if there is none
 */
record MatrixFinding(FixedInput input, String shown, MadeFrom madeFrom, String rebuilt) {
    /** What a matrix was shown to be made from. */
    enum MadeFrom {
        UNKNOWN,
        /** The pairs that one of the paper's folds trains on. */
        TRAINING,
        /** Pairs that are tested too. */
        TEST_PAIRS
    }

    boolean leaks() {
        return madeFrom == MadeFrom.TEST_PAIRS;
    }

    /** Returns what the user called it, after its side. */
    String name() {
        return input.side().id() + " " + input.name().replaceFirst("^" + PaperFiles.PREFIX, "");
    }

    /** Returns the name of the quick predictor that has the rebuilt similarity in this one's place. */
    String rebuiltName() {
        return name() + ", rebuilt";
    }

    String sentence() {
        return input.file() + " (" + name() + ") " + shown
                + (madeFrom == MadeFrom.UNKNOWN ? ". Whether it was made from the pairs cannot be told." : ".");
    }
}
