package io.mda.eval.engine;

/** A finished piece of shared work, with what it drew on. */
record Memo(Object value, Usage usage) {}
