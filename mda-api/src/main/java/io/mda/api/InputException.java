package io.mda.api;

import java.nio.file.Path;

/**
 * A fault in what the user gave: the command prints the message alone and exits with status 2. A good message says
 * where, what, and what to do. A programmer's mistake is any other exception.
 */
public class InputException extends RuntimeException {
    /** Reports a fault that has no place in a file. */
    public InputException(String message) {
        super(message);
    }

    /** Reports a fault and keeps its cause for {@code --verbose}. */
    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Reports a fault of a whole file. */
    public static InputException in(Path file, String message) {
        return new InputException(file + ": " + message);
    }

    /** Reports a fault at a line, counted from 1. */
    public static InputException at(Path file, long line, String message) {
        return new InputException(file + ":" + line + ": " + message);
    }
}
