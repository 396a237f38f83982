package io.mda.command;

/** The program ended badly, ran too long, or wrote no usable scores. */
final class ProgramFailure extends RuntimeException {
    ProgramFailure(String message) {
        super(message);
    }

    ProgramFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
