package io.mda.command;

import java.nio.file.Path;
import java.util.List;

/** The parameters of a predictor that runs a user's code, whose edits no jar shows. */
public interface UsersCode {
    /** Returns the files that hold all of the code; none if they are not known, and fits must not be reused unasked. */
    default List<Path> watch() {
        return List.of();
    }
}
