/**
 * The {@code degree} null model, and the methods that SCMFMDA and QIMCMDA were compared with. This package sees only
 * {@code mda-api} and {@code mda-linalg}, and names its input similarities as data.
 */
@NullMarked
package io.mda.baselines;

import org.jspecify.annotations.NullMarked;
