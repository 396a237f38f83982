package io.mda.bench;

import io.mda.bench.order.Work;
import io.mda.bench.order.WorkOrder;
import io.mda.bench.work.Works;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * What a child JVM is to measure.
 *
 * @param classPath the jars of the build of mda that does the work; none for the child's own
 */
record CaseJob(WorkOrder order, List<String> classPath) {
    /** Each build is loaded once, since a native library can belong to one class loader alone. */
    private static final Map<List<String>, ClassLoader> BUILDS = new ConcurrentHashMap<>();

    /** Makes the case ready. Another build's copy of {@link Works} is this one's, loaded beside that build's classes. */
    @SuppressWarnings("unchecked") // The other loader's Works implements the same Function, on shared types.
    Work<?> open() {
        if (classPath.isEmpty()) {
            return new Works().apply(order);
        }
        ClassLoader build = BUILDS.computeIfAbsent(classPath, CaseJob::load);
        Thread.currentThread().setContextClassLoader(build);
        try {
            return ((Function<WorkOrder, Work<?>>) build.loadClass(Works.class.getName())
                            .getConstructor()
                            .newInstance())
                    .apply(order);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.toString(), e);
        }
    }

    private static ClassLoader load(List<String> classPath) {
        ClassLoader shared = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith(WorkOrder.class.getPackageName() + ".")
                        ? WorkOrder.class.getClassLoader().loadClass(name)
                        : super.findClass(name);
            }
        };
        List<URL> jars = new ArrayList<>(
                List.of(Works.class.getProtectionDomain().getCodeSource().getLocation()));
        try {
            for (String jar : classPath) {
                jars.add(Path.of(jar).toUri().toURL());
            }
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
        return new URLClassLoader(jars.toArray(URL[]::new), shared);
    }

    @Override
    public String toString() {
        return order.id() + " on " + order.data();
    }
}
