/** An answer's track record: how often such lists came true when the predictor was trained on less. */
@NullMarked
package io.mda.eval.predict.backtest;

import org.jspecify.annotations.NullMarked;
