package io.mda.bench;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.Training;
import java.util.concurrent.locks.LockSupport;

/** A small solver that can be made worse: gradient descent on {@code |X - S A|^2}. */
public final class Smoother implements Predictor<Smoother.Parameters> {
    public record Parameters(
            @Parameter(doc = "Steps of descent.", defaults = "20")
            int steps,

            @Parameter(doc = "Milliseconds to idle.", defaults = "0")
            int idle,

            @Parameter(doc = "Whether to end the JVM.", defaults = "false")
            boolean crash) {}

    @Override
    public About about() {
        return About.of("smoother", "Descends towards a neighbour vote.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        if (parameters.crash()) {
            Runtime.getRuntime().halt(9);
        }
        LockSupport.parkNanos(parameters.idle() * 1_000_000L);
        Matrix target = training.algebra()
                .multiply(
                        training.similarity(Side.DISEASE, "semantic").values(),
                        training.associations().toMatrix());
        Matrix scores = target.map(cell -> 0);
        double[] trace = new double[parameters.steps()];
        for (int step = 0; step < trace.length; step++) {
            scores = scores.combine(target, (x, t) -> x + 0.2 * (t - x));
            for (double residual : scores.combine(target, (x, t) -> x - t).toArray()) {
                trace[step] += residual * residual;
            }
        }
        return Prediction.of(scores).withTrace(trace);
    }
}
