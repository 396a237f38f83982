package io.mda.api;

/** The parameters of a plugin that has none. */
public record NoParameters() {}
