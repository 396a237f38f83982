/** Says which entity a written name means, and which names are synonyms. It reads no file and sees the API alone. */
@NullMarked
package io.mda.names;

import org.jspecify.annotations.NullMarked;
