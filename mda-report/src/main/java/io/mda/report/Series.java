package io.mda.report;

/**
 * One line or row of a figure.
 *
 * @param label what the figure calls it, which is short
 * @param tip what the pointer shows
 */
record Series(String name, String label, String tip, Pen pen) {}
