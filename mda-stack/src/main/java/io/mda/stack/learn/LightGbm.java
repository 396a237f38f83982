package io.mda.stack.learn;

import com.microsoft.ml.lightgbm.lightgbmlib;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Loads LightGBM's native libraries from a folder of this process's own. lightgbm4j's loader rewrites one fixed file in
 * the shared temporary folder, under any other process that has it mapped.
 */
public final class LightGbm {
    private static final Optional<String> FAILURE = load(System.getProperty("os.name"), System.getProperty("os.arch"));

    private LightGbm() {}

    /** Returns why the library does not load here and what to install, or nothing if it loads. */
    public static Optional<String> failure() {
        return FAILURE;
    }

    static Optional<String> load(String system, String processor) {
        String platform = system.startsWith("Mac") ? "osx" : system.startsWith("Windows") ? "windows" : "linux";
        String suffix = platform.equals("osx") ? ".dylib" : platform.equals("windows") ? ".dll" : ".so";
        String resources = "/lightgbm4j/" + platform + "/" + (processor.equals("amd64") ? "x86_64" : processor) + "/";
        try {
            Path folder = Files.createTempDirectory("mda-lightgbm");
            folder.toFile().deleteOnExit();
            for (String name : List.of("lib_lightgbm" + suffix, "lib_lightgbm_swig" + suffix)) {
                try (InputStream library = lightgbmlib.class.getResourceAsStream(resources + name)) {
                    if (library == null) {
                        return Optional.of(explain(system + " " + processor, "it has no build for this machine", ""));
                    }
                    Path file = folder.resolve(name);
                    file.toFile().deleteOnExit();
                    Files.copy(library, file);
                    System.load(file.toString());
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(explain(system, e.toString(), "Make room in the temporary folder. "));
        } catch (LinkageError e) {
            return Optional.of(explain(system, String.valueOf(e.getMessage()), advice(platform)));
        }
    }

    private static String advice(String platform) {
        return switch (platform) {
            case "osx" -> "Install OpenMP: brew install libomp. ";
            case "windows" -> "Install the Microsoft Visual C++ Redistributable, which has OpenMP. ";
            default -> "Install OpenMP: apt install libgomp1, or dnf install libgomp. ";
        };
    }

    private static String explain(String machine, String cause, String advice) {
        return "stack's trees need LightGBM, which does not load on " + machine + " (" + cause + "). " + advice
                + "With 'trees: 0', stack runs without it.";
    }

    /** Checks the status that every call into the library returns. */
    static void check(int status) {
        if (status != 0) {
            throw new IllegalStateException("LightGBM failed: " + lightgbmlib.LGBM_GetLastError());
        }
    }
}
