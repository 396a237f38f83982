package io.mda.linalg;

import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas;

/**
 * An earlier build of OpenBLAS, for a Linux whose glibc is too old for the current one. It serves nowhere else: it
 * gives some recent processors a slow kernel, and has no {@code openblas_full}, which Windows needs. Its files have the
 * names of the current build's, so its jars are resources of {@code mda-older-openblas}, off the class path.
 */
final class OlderLinux {
    private static final String JAVACPP_LOADS = "org.bytedeco.javacpp.loadlibraries";

    private OlderLinux() {}

    /** Loads the build, and holds it to one thread. */
    static Routines load() throws IOException, IllegalAccessException {
        System.load(extract(folder("javacpp"), "libjnijavacpp.so"));
        String folder = folder("openblas");
        boolean arm = Loader.getPlatform().endsWith("arm64");
        for (String runtime : arm ? List.of("libgfortran.so.4") : List.of("libquadmath.so.0", "libgfortran.so.5")) {
            System.load(extract(folder, runtime));
        }
        String library = extract(folder, "libopenblas.so.0");
        System.load(library);
        System.load(extract(folder, "libjniopenblas.so"));

        // The thread setting has a binding of its own, which asks for the library by another name.
        link(Path.of(library), "libopenblas_nolapack.so.0");
        System.load(extract(folder, "libjniopenblas_nolapack.so"));
        Loader.loadGlobal(library);

        // On its first use, the binding would have JavaCPP try the current build again.
        String before = System.getProperty(JAVACPP_LOADS, "true");
        System.setProperty(JAVACPP_LOADS, "false");
        try {
            MethodHandles.lookup().ensureInitialized(openblas.class);
            openblas.blas_set_num_threads(1);
        } finally {
            System.setProperty(JAVACPP_LOADS, before);
        }
        return new Routines(
                openblas::cblas_dgemm,
                openblas::cblas_sgemm,
                openblas::LAPACKE_dgesv,
                openblas::LAPACKE_dsyevd,
                openblas::LAPACKE_dgesdd,
                openblas::cblas_ssyrk,
                openblas::cblas_strmm,
                openblas::LAPACKE_dpotrf,
                openblas::LAPACKE_dtrtri,
                openblas::LAPACKE_ssyevd);
    }

    /** Returns the address of the libraries inside one of the jars. */
    private static String folder(String artifact) throws IOException {
        String platform = Loader.getPlatform();
        URL jar = OlderLinux.class.getResource("older/" + artifact + "-" + platform + ".jar");
        if (jar == null) {
            throw new IOException("there is no build for the glibc of this " + platform
                    + ", or mda-older-openblas is not on the class path");
        }
        return "jar:" + extract(jar).toUri() + "!/org/bytedeco/" + artifact + "/" + platform + "/";
    }

    private static void link(Path file, String name) throws IOException {
        Path link = file.resolveSibling(name);
        try {
            Files.createSymbolicLink(link, file.getFileName());
        } catch (IOException e) {
            // An earlier run, or another process, may have made it.
            if (!Files.exists(link)) {
                throw e;
            }
        }
    }

    private static String extract(String folder, String name) throws IOException {
        return extract(URI.create(folder + name).toURL()).toString();
    }

    /** Copies into JavaCPP's cache, which several processes may share. */
    private static Path extract(URL resource) throws IOException {
        File copy = Loader.cacheResource(resource);
        if (copy == null) {
            throw new IOException("cannot unpack " + resource);
        }
        return copy.toPath();
    }
}
