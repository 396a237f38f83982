package io.mda.stack.learn;

import static com.microsoft.ml.lightgbm.lightgbmlibConstants.C_API_DTYPE_FLOAT32;
import static com.microsoft.ml.lightgbm.lightgbmlibConstants.C_API_DTYPE_FLOAT64;
import static com.microsoft.ml.lightgbm.lightgbmlibConstants.C_API_PREDICT_RAW_SCORE;
import static io.mda.stack.learn.LightGbm.check;

import com.microsoft.ml.lightgbm.SWIGTYPE_p_double;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_int;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_long_long;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_p_void;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_void;
import com.microsoft.ml.lightgbm.lightgbmlib;
import io.mda.linalg.Workspace;
import java.util.Arrays;

/**
 * Gradient-boosted trees, from LightGBM. There are few positives and many similar features, so each split is the best
 * of a few random ones.
 */
public final class Trees implements Model {
    /** LightGBM's own threads would change the order of its sums, and so the result. */
    private static final String ALONE = "num_threads=1 verbosity=-1";

    private static final String SETTINGS = ALONE
            + " objective=binary boost_from_average=false deterministic=true force_col_wise=true enable_bundle=false"
            + " use_missing=false max_bin=63 bin_construct_sample_cnt=10000 extra_trees=true feature_fraction=0.25"
            + " min_data_in_leaf=100 lambda_l2=20";

    private final NativeArrays memory;
    private final SWIGTYPE_p_void booster;
    private final double intercept;

    /**
     * The size of a model.
     *
     * @param trees how many
     * @param leaves the most in a tree
     * @param learningRate the share of each tree that is kept
     */
    public record Size(int trees, int leaves, double learningRate) {}

    private Trees(NativeArrays memory, SWIGTYPE_p_void booster, double intercept) {
        this.memory = memory;
        this.booster = booster;
        this.intercept = intercept;
    }

    /** Boosts on examples of both classes. {@link LightGbm#failure()} must be empty. */
    public static Trees fit(Examples examples, Size size, int seed) {
        String settings =
                SETTINGS + " num_leaves=" + size.leaves() + " learning_rate=" + size.learningRate() + " seed=" + seed;
        double intercept = examples.intercept();
        NativeArrays memory = new NativeArrays();
        try {
            SWIGTYPE_p_void data = dataset(memory, examples, intercept, settings);
            SWIGTYPE_p_p_void handle = memory.own(lightgbmlib.voidpp_handle(), lightgbmlib::delete_voidpp);
            check(lightgbmlib.LGBM_BoosterCreate(data, settings, handle));
            SWIGTYPE_p_void booster = memory.own(lightgbmlib.voidpp_value(handle), lightgbmlib::LGBM_BoosterFree);
            SWIGTYPE_p_int finished = memory.own(lightgbmlib.new_intp(), lightgbmlib::delete_intp);
            for (int tree = 0; tree < size.trees(); tree++) {
                Workspace.stopIfInterrupted();
                check(lightgbmlib.LGBM_BoosterUpdateOneIter(booster, finished));
            }
            return new Trees(memory, booster, intercept);
        } catch (RuntimeException | Error e) {
            memory.close();
            throw e;
        }
    }

    private static SWIGTYPE_p_void dataset(NativeArrays owner, Examples examples, double intercept, String settings) {
        int count = examples.size();
        try (NativeArrays scratch = new NativeArrays()) {
            SWIGTYPE_p_void rows =
                    scratch.floats(count, examples.width(), i -> examples.get(i).features());
            SWIGTYPE_p_p_void handle = scratch.own(lightgbmlib.voidpp_handle(), lightgbmlib::delete_voidpp);
            check(lightgbmlib.LGBM_DatasetCreateFromMat(
                    rows, C_API_DTYPE_FLOAT32, count, examples.width(), 1, settings, null, handle));
            SWIGTYPE_p_void data = owner.own(lightgbmlib.voidpp_value(handle), lightgbmlib::LGBM_DatasetFree);
            SWIGTYPE_p_void labels =
                    scratch.floats(count, 1, i -> new float[] {examples.get(i).positive() ? 1 : 0});
            check(lightgbmlib.LGBM_DatasetSetField(data, "label", labels, count, C_API_DTYPE_FLOAT32));
            SWIGTYPE_p_double offsets =
                    scratch.doubles(count, i -> examples.get(i).offset() + intercept);
            check(lightgbmlib.LGBM_DatasetSetField(
                    data, "init_score", lightgbmlib.double_to_voidp_ptr(offsets), count, C_API_DTYPE_FLOAT64));
            return data;
        }
    }

    @Override
    public double[] apply(float[][] rows) {
        int width = rows[0].length;
        try (NativeArrays scratch = new NativeArrays()) {
            SWIGTYPE_p_void input = scratch.floats(rows.length, width, i -> rows[i]);
            SWIGTYPE_p_double output = scratch.doubles(rows.length, i -> 0);
            SWIGTYPE_p_long_long written = scratch.own(lightgbmlib.new_int64_tp(), lightgbmlib::delete_int64_tp);
            check(lightgbmlib.LGBM_BoosterPredictForMat(
                    booster,
                    input,
                    C_API_DTYPE_FLOAT32,
                    rows.length,
                    width,
                    1,
                    C_API_PREDICT_RAW_SCORE,
                    0,
                    -1,
                    ALONE,
                    written,
                    output));
            double[] values = new double[rows.length];
            Arrays.setAll(values, i -> intercept + lightgbmlib.doubleArray_getitem(output, i));
            return values;
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
