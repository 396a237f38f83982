/** The tab-separated tables that mda writes itself and reads back. */
@NullMarked
package io.mda.tables.stored;

import org.jspecify.annotations.NullMarked;
