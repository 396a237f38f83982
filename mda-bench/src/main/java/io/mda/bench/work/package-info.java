/** Makes a case ready to be called. For {@code --versus} this code runs on an older build of mda, so it calls only what
 * releases have in common. */
@NullMarked
package io.mda.bench.work;

import org.jspecify.annotations.NullMarked;
