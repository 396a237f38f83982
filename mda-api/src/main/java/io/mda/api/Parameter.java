package io.mda.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a component of a parameter record. Binding, validation, {@code mda describe} and the JSON Schema all come
 * from it. The component {@code mirnaSimilarity} is the key {@code mirna-similarity}.
 *
 * <p>A component may be an int, long, double, boolean or String; an enum ({@code MODEL_1} is {@code model-1}); a Path
 * (relative to the spec; it must exist, and is checksummed); a List, a Map with String keys or an Optional of these; a
 * {@link SimilaritySpec}, {@link PredictorSpec} or {@link DatasetSpec}; a type with {@code public static T
 * parse(String)}, such as {@link Rank}; or another such record. A rule across components belongs in the record's
 * constructor: the message of its IllegalArgumentException reaches the user with the file and line.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Parameter {
    /** Returns one sentence on what it does. */
    String doc();

    /** Returns the default as YAML text. Without one the parameter is required, unless it is an Optional. */
    String defaults() default "";

    /** Returns the least value allowed; for a list, of each element. */
    double min() default Double.NEGATIVE_INFINITY;

    /** Returns the greatest value allowed. */
    double max() default Double.POSITIVE_INFINITY;

    /** Returns a bound that the value must exceed. */
    double above() default Double.NEGATIVE_INFINITY;

    /** Returns a bound that the value must stay under. */
    double below() default Double.POSITIVE_INFINITY;

    /**
     * Returns whether this component of a nested record may be written in the record's place: {@code pairs.csv} for
     * {@code {path: pairs.csv}}. A record may have one such component for a bare value, and one {@link SimilaritySpec}
     * for a mapping with a {@code type}; with the second alone, it takes bare names too.
     */
    boolean shorthand() default false;

    /**
     * Returns whether a Path must exist, and is checksummed whole. The folder of the 'scores' predictor is not: it names the files
     * that it reads.
     */
    boolean checked() default true;

    /** Returns whether this component is a record whose keys are written beside the others, with no key of its own. */
    boolean inline() default false;

    /** Returns whether the value may also follow a {@code #} in the record's {@code path} or {@code file}, as in {@code pairs.xlsx#Curated}. */
    boolean afterHash() default false;

    /** Returns whether every other plugin of this kind takes the key too, as every dataset takes {@code mirna-features}. */
    boolean common() default false;
}
