/** Which diseases a set of miRNAs points to. */
@NullMarked
package io.mda.eval.predict.enrichment;

import org.jspecify.annotations.NullMarked;
