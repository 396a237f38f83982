/** The engine's side of the jar: turns a plan into bytes and files, and runs them on an executor. It never sees Spark. */
@NullMarked
package io.mda.spark.engine;

import org.jspecify.annotations.NullMarked;
