package io.mda.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.data.catalogue.Catalogue;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.Arrays;

/** One command, run in this process, and what it printed. */
record Cli(int status, String out, String err) {
    static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
        int status = Main.execute(Main.commandLine(), new PrintWriter(out), new PrintWriter(err), words);
        return new Cli(status, out.toString(), err.toString());
    }

    /** Skips a test that would have to download. */
    static void assumeTheData() {
        Catalogue catalogue = Catalogue.standard();
        assumeTrue(catalogue.places().stream().allMatch(Files::exists), "The data is not in MDA_DATA_DIR");
    }
}
