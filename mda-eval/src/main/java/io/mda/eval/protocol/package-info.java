/** The built-in protocols. They split a dataset and never see a predictor. */
@NullMarked
package io.mda.eval.protocol;

import org.jspecify.annotations.NullMarked;
