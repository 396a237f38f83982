/**
 * Reads and writes tables as researchers save them. {@link io.mda.tables.Table} streams the rows of a user's file,
 * {@link io.mda.tables.columns.Frame} finds the table among them and {@link io.mda.tables.columns.Header} what heads it.
 * {@link io.mda.tables.TextFiles} opens text for other readers, and {@link io.mda.tables.stored.TsvWriter} and {@link
 * io.mda.tables.stored.Tsv} write and read mda's own tables. This package depends on the API,
 * and on {@link io.mda.names.MirnaNames} to recognise miRNAs in a table.
 */
@NullMarked
package io.mda.tables;

import org.jspecify.annotations.NullMarked;
