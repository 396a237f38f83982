/** Which disease or miRNA a question means, and which others are related to it. */
@NullMarked
package io.mda.eval.predict.names;

import org.jspecify.annotations.NullMarked;
