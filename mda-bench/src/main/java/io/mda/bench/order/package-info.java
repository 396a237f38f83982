/** What passes between the benchmark and the build of mda that it measures. It uses the JDK alone, so both can share its classes. */
@NullMarked
package io.mda.bench.order;

import org.jspecify.annotations.NullMarked;
