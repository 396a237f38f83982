package io.mda.eval.plan;

import io.mda.api.InputException;
import io.mda.cache.Digest;
import io.mda.command.ProgramFiles;
import io.mda.command.UsersCode;
import io.mda.eval.engine.Settings;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.bind.Binder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** The files that a run reads, with the SHA-256 of each for the run's record. Each is read once. */
final class InputFiles {
    /** The checksum of every input, by path. */
    final Map<String, String> checksums = new TreeMap<>();
    /** The checksum of each file or folder that a program names. */
    final Map<Path, String> ofPrograms = new HashMap<>();
    /** The files of each contestant that runs a program, as they were hashed. */
    final Map<Integer, ProgramFiles> programs;

    InputFiles(Spec spec, Settings settings) {
        // What a fit takes from the spec is hashed by value, so the spec's file does not count in a watched folder.
        programs = programsOf(
                spec.contestants(),
                settings,
                spec.file().stream().toList(),
                contestant -> spec.predictors().get(contestant).source().place().toString());
        for (ProgramFiles files : programs.values()) {
            for (Path root : files.pathsByRoot().keySet()) {
                String checksum = files.checksum(root);
                if (!ofPrograms.computeIfAbsent(root, any -> checksum).equals(checksum)) {
                    throw InputException.in(root, "this changed while mda was reading it. Run again.");
                }
                checksums.put(root.toString(), checksum);
            }
        }
    }

    /** Reads the files of each contestant that runs a program, by its place in the spec. Those that name the same files share one reading. */
    static Map<Integer, ProgramFiles> programsOf(
            List<Contestant> contestants, Settings settings, List<Path> leftOut, IntFunction<String> places) {
        Map<ProgramFiles.Roots, ProgramFiles> read = new HashMap<>();
        Map<Integer, ProgramFiles> programs = new TreeMap<>();
        for (int c = 0; c < contestants.size(); c++) {
            String place = places.apply(c);
            Binder binder = contestants.get(c).bind(settings.rules());
            List<UsersCode> commands = binder.parameters(UsersCode.class);
            if (!commands.isEmpty()) {
                ProgramFiles.Roots roots = ProgramFiles.Roots.of(commands, binder.files(settings.folder()));
                programs.put(
                        c,
                        read.computeIfAbsent(roots, any -> new ProgramFiles(roots, settings.folder(), leftOut, place)));
            }
        }
        return programs;
    }

    /** Counts a file among the inputs, and returns its checksum. */
    String add(Path file) {
        return checksums.computeIfAbsent(file.toString(), any -> Digest.of(file));
    }
}
