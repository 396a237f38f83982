package io.mda.bench.work;

import io.mda.api.Algebra;
import io.mda.api.DatasetSpec;
import io.mda.api.Matrix;
import io.mda.bench.order.Work;
import io.mda.bench.order.WorkOrder;
import io.mda.linalg.Backend;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns an order into work. */
public final class Works implements Function<WorkOrder, Work<?>> {
    @Override
    public Work<?> apply(WorkOrder order) {
        Backend backend = Backend.valueOf(order.backend());
        return switch (order.kind()) {
            case PRODUCT, SINGLE_PRODUCT -> product(order, backend.open(1));
            case SIMILARITY -> new SimilarityWork(new FoldWork(order, backend), order).work();
            case PREDICTOR, PROGRAM -> new FoldWork(order, backend).predicting();
        };
    }

    /** Returns the dataset that a size or an id stands for. */
    public static DatasetSpec dataset(String data) {
        List<Integer> size = WorkOrder.size(data);
        return size.isEmpty()
                ? DatasetSpec.of(data)
                : DatasetSpec.of("synthetic").with("diseases", size.get(0)).with("mirnas", size.get(1));
    }

    private static Work<?> product(WorkOrder order, Algebra algebra) {
        int n = WorkOrder.size(order.data()).get(0);
        SplittableRandom random = new SplittableRandom(1);
        Matrix a = Matrix.of(n, n, (i, j) -> random.nextDouble());
        Matrix b = Matrix.of(n, n, (i, j) -> random.nextDouble());
        Supplier<Object> call = () -> algebra.multiply(a, b);
        if (order.kind() == WorkOrder.WorkKind.SINGLE_PRODUCT) {
            // The memory goes with the child JVM.
            Workspace memory = Workspace.on(algebra);
            FloatMatrix left = memory.floats(a);
            FloatMatrix right = memory.floats(b);
            FloatMatrix product = memory.floats(n, n);
            call = () -> {
                product.setProduct(left, right);
                return product;
            };
        }
        return new Work<>(call, any -> Work.Quality.NONE, List.of(), (long) n * n);
    }
}
