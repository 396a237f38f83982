package io.mda.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<String> found(String... arguments) throws IOException {

        return Sources.of(List.of(arguments), folder.resolve("spec")).stream()
                .map(file -> folder.relativize(file.normalize()).toString().replace('\\', '/'))
                .toList();
    }

    @Test
    void aScriptBringsWhatItImportsAndNothingElse() throws IOException {
        write("spec/my model.py", "import layers\nopen('log.txt', 'w')");
        write("spec/layers.py", "from nets.deep import Net");
        write("spec/nets/__init__.py", "");
        write("spec/nets/deep.py", "");
        write("spec/other.py", "import layers");
        write("spec/log.txt", "");
        write("spec/open/pyvenv.cfg", "");
        write("spec/open/layers.py", "");
        write("spec/settings.json", "{}");

        assertThat(found("python3", "my model.py", "--config=settings.json", "\0", "{fold}"))
                .containsExactlyInAnyOrder(
                        "spec/my model.py",
                        "spec/layers.py",
                        "spec/nets/__init__.py",
                        "spec/nets/deep.py",
                        "spec/settings.json");
    }

    @Test
    void aScriptIsFoundThoughNoArgumentIsItsFileName() throws IOException {
        write("spec/model.m", "scores = helper(A);");
        write("spec/helper.m", "");
        write("spec/fit.R", "source(\"../lib/util.R\")");
        write("spec/wrapper", "#!/bin/sh\nRscript fit.R");
        write("lib/util.R", "");

        assertThat(found("matlab", "-batch", "model")).containsExactlyInAnyOrder("spec/model.m", "spec/helper.m");
        assertThat(found("./wrapper")).containsExactlyInAnyOrder("spec/wrapper", "spec/fit.R", "lib/util.R");
    }
}
