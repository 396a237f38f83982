/** Finds a table's header, and its columns by name or number. */
@NullMarked
package io.mda.tables.columns;

import org.jspecify.annotations.NullMarked;
