/** Checks a paper's files and claims, for {@code mda audit}. */
@NullMarked
package io.mda.cli.audit;

import org.jspecify.annotations.NullMarked;
