package io.mda.bench;

import io.mda.linalg.Backend;

/**
 * One thing to measure.
 *
 * @param id a plugin's id, its name in a spec, or one of the two matrix products
 * @param data a dataset's id, its name in a spec, or a size such as {@code 383x495} for synthetic data
 */
record Case(String id, String data, Backend backend) {
    static final String PRODUCT = "matrix-product";
    static final String SINGLE_PRODUCT = "matrix-product-single";

    static boolean isProduct(String id) {
        return id.equals(PRODUCT) || id.equals(SINGLE_PRODUCT);
    }

    @Override
    public String toString() {
        return id + " on " + data + " (" + backend.id() + ")";
    }
}
