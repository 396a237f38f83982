/**
 * Users' own data. A file's first rows decide what it is ({@code TableShapes}, {@code LabelledMatrix}, {@code PairColumns}); one pass
 * then reads it, and checks every row against that decision. Where two readings fit, the reader stops and names the
 * option that settles it. Names are merged afterwards ({@code Naming}, {@code Roster}), so row order changes nothing.
 */
@NullMarked
package io.mda.data.files;

import org.jspecify.annotations.NullMarked;
