/**
 * The side of the jar that Spark loads. It sees Spark and {@code io.mda.spark.bridge}, and no other class of mda's: those
 * live in a class loader of their own, where none of Spark's library versions can reach them.
 */
@NullMarked
package io.mda.spark;

import org.jspecify.annotations.NullMarked;
