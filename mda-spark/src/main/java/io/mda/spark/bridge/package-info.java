/** The only classes that Spark's side and the engine's side share. They use nothing but the JDK. */
@NullMarked
package io.mda.spark.bridge;

import org.jspecify.annotations.NullMarked;
