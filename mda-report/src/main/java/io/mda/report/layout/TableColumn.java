package io.mda.report.layout;

/** A column, under its title. */
public record TableColumn(String title, ColumnKind kind) {}
