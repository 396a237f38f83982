package io.mda.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Algebra;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackendTest {
    private static List<String> run(Class<?> main, String classPath, int blasThreads) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classPath,
                "-Dlog4j2.simplelogLevel=WARN",
                main.getName());
        builder.environment().put("OPENBLAS_NUM_THREADS", Integer.toString(blasThreads));
        return builder.redirectErrorStream(true).start().inputReader().lines().toList();
    }

    /** OpenBLAS's own threads would change the rounding of a decomposition this large. */
    @Test
    void openBlasIsPreferredAndStaysOnOneThread() throws IOException {
        String classPath = System.getProperty("java.class.path");
        assertThat(run(Decomposition.class, classPath, 4))
                .isEqualTo(run(Decomposition.class, classPath, 1))
                .last()
                .asString()
                .startsWith("openblas ");
    }

    @Test
    void withoutNativesOjAlgoTakesOverWithOneWarning() throws IOException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> !jar.matches(".*-(linux|macosx|windows)-\\w+\\.jar"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> output = run(Probe.class, classPath, 1);
        assertThat(output)
                .filteredOn(line -> line.contains("Running on ojAlgo"))
                .hasSize(1);
        assertThat(output)
                .contains("ojalgo gives 9.0")
                .last()
                .asString()
                .startsWith("OpenBLAS does not load on")
                .endsWith("Use --backend ojalgo.");
    }

    static final class Decomposition {
        public static void main(String[] arguments) {
            Algebra algebra = Backend.preferred().open(1);
            Matrix a = Matrix.of(300, 300, (i, j) -> Math.sin(1.0 + i * j));
            System.out.println(algebra.name() + " " + algebra.eigen(a).vectors().hashCode());
        }
    }

    static final class Probe {
        public static void main(String[] arguments) {
            try (Workspace work = Workspace.on(Backend.preferred().open(1))) {
                FloatMatrix three = work.floats(Matrix.ofRows(new double[] {3}));
                FloatMatrix square = work.floats(1, 1);
                square.setProduct(three, three);
                System.out.println(
                        Backend.preferred().id() + " gives " + square.toMatrix().get(0, 0));
                Backend.OPENBLAS.open(1);
            } catch (InputException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
