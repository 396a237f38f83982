package io.mda.spark;

import io.mda.spark.bridge.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads the engine from the jars inside this one, with only the JDK above it. Spark has its own Jackson, Log4j, YAML
 * parser and Commons libraries, in versions that differ from one cluster to the next.
 */
final class Isolation {
    private static final String LIBRARIES = "lib/";
    /** One for a JVM, since a native library can belong to only one class loader. */
    private static @Nullable Engine engine;

    private Isolation() {}

    /** Returns the engine, after unpacking it under this folder if it is the first call. */
    static synchronized Engine engine(Path scratch) throws IOException {
        if (engine == null) {
            try {
                Path jar = Path.of(Isolation.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
                engine = new URLClassLoader("mda", unpack(jar, scratch), new Bridge())
                        .loadClass("io.mda.spark.engine.ClusterEngine")
                        .asSubclass(Engine.class)
                        .getConstructor()
                        .newInstance();
            } catch (URISyntaxException | ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot load mda from its jar: " + e, e);
            }
        }
        return engine;
    }

    private static URL[] unpack(Path jar, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "mda-lib-");
        folder.toFile().deleteOnExit();
        List<URL> urls = new ArrayList<>(List.of(jar.toUri().toURL()));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                if (entry.getName().startsWith(LIBRARIES) && !entry.isDirectory()) {
                    Path library = folder.resolve(entry.getName().substring(LIBRARIES.length()));
                    library.toFile().deleteOnExit();
                    try (InputStream in = zip.getInputStream(entry)) {
                        Files.copy(in, library);
                    }
                    urls.add(library.toUri().toURL());
                }
            }
        }
        if (urls.size() == 1) {
            throw new IllegalStateException(jar + " holds no libraries. Submit mda-on-spark.jar.");
        }
        return urls.toArray(URL[]::new);
    }

    /** Does work for one side, whose libraries look for their services and settings through the thread. */
    static <T> T within(Object side, Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(side.getClass().getClassLoader());
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    /** Lets the JDK and the bridge through. */
    private static final class Bridge extends ClassLoader {
        Bridge() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith(Engine.class.getPackageName() + ".")) {
                return Engine.class.getClassLoader().loadClass(name);
            }
            throw new ClassNotFoundException(name);
        }
    }
}
