package io.mda.bench;

import io.mda.api.DatasetSpec;
import io.mda.linalg.Backend;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing to measure.
 *
 * @param id a plugin's id, or one of the two matrix products
 * @param data a dataset's id, or a size such as {@code 383x495} for synthetic data
 */
record Case(String id, String data, Backend backend) {
    /** The product of two square matrices in double precision, through the API that plugins use. */
    static final String PRODUCT = "matrix-product";
    /** The same in single precision, with the operands already in the back end's memory. */
    static final String SINGLE_PRODUCT = "matrix-product-single";

    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})x(\\d{1,9})");

    static boolean isProduct(String id) {
        return id.equals(PRODUCT) || id.equals(SINGLE_PRODUCT);
    }

    static DatasetSpec dataset(String data) {
        Matcher size = SIZE.matcher(data);
        return size.matches()
                ? DatasetSpec.of("synthetic").with("diseases", size.group(1)).with("mirnas", size.group(2))
                : DatasetSpec.of(data);
    }

    /** Returns the order of a product's matrices. */
    int order() {
        return Integer.parseInt(data.substring(0, data.indexOf('x')));
    }

    @Override
    public String toString() {
        return id + " on " + data + " (" + backend.id() + ")";
    }
}
