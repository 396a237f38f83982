/** Keeps slow results on disk between commands. It can only save time: whatever goes wrong with it, the work is done afresh. */
@NullMarked
package io.mda.cache;

import org.jspecify.annotations.NullMarked;
