package io.mda.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts JVMs that are like this one, so that a plugin is measured as the launcher would run it. */
final class ChildJvm {
    private ChildJvm() {}

    /** Returns this JVM's flags and some more, without those that claim a port or a file. */
    static List<String> flags(String... more) {
        List<String> flags =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        flags.removeIf(flag -> flag.startsWith("-agentlib:jdwp") || flag.startsWith("-XX:ArchiveClassesAtExit"));
        flags.addAll(List.of(more));
        return flags;
    }

    /** In a child: ends it when the parent ends, however that comes about. */
    static void endWithParent() {
        Thread watcher = new Thread(() -> {
            ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().join());
            Runtime.getRuntime().halt(1);
        });
        watcher.setDaemon(true);
        if (ProcessHandle.current().parent().isPresent()) {
            watcher.start();
        }
    }

    static Process start(Class<?> main, Path argument, Path log, String... flags) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags(flags));
        command.addAll(List.of(main.getName(), argument.toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder.start();
    }
}
