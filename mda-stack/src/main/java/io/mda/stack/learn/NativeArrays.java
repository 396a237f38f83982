package io.mda.stack.learn;

import com.microsoft.ml.lightgbm.SWIGTYPE_p_double;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_float;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_void;
import com.microsoft.ml.lightgbm.lightgbmlib;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What LightGBM has allocated, all freed on {@link #close()}, the newest first. */
final class NativeArrays implements AutoCloseable {
    private final Deque<Runnable> releases = new ArrayDeque<>();

    /** Takes charge of a new allocation. */
    <T> T own(@Nullable T allocated, Consumer<T> release) {
        if (allocated == null) {
            throw new OutOfMemoryError("LightGBM could not allocate memory");
        }
        releases.push(() -> release.accept(allocated));
        return allocated;
    }

    /** Copies rows of one width, row by row. */
    SWIGTYPE_p_void floats(int count, int width, IntFunction<float[]> rows) {
        SWIGTYPE_p_float array = own(lightgbmlib.new_floatArray((long) count * width), lightgbmlib::delete_floatArray);
        long at = 0;
        for (int i = 0; i < count; i++) {
            for (float value : rows.apply(i)) {
                lightgbmlib.floatArray_setitem(array, at++, value);
            }
        }
        return lightgbmlib.float_to_voidp_ptr(array);
    }

    SWIGTYPE_p_double doubles(int count, IntToDoubleFunction values) {
        SWIGTYPE_p_double array = own(lightgbmlib.new_doubleArray(count), lightgbmlib::delete_doubleArray);
        for (int i = 0; i < count; i++) {
            lightgbmlib.doubleArray_setitem(array, i, values.applyAsDouble(i));
        }
        return array;
    }

    @Override
    public void close() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }
}
