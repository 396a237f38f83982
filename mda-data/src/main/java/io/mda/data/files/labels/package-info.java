/** The names that label a file's rows and columns, and the notes that are taken while a file is read. */
@NullMarked
package io.mda.data.files.labels;

import org.jspecify.annotations.NullMarked;
