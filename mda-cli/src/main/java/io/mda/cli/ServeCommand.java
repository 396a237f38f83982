package io.mda.cli;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.cli.options.DatasetOptions;
import io.mda.cli.options.DatasetOptions.ChosenDataset;
import io.mda.cli.options.EngineOptions;
import io.mda.cli.options.PredictorOption;
import io.mda.cli.serve.Questions;
import io.mda.cli.serve.WebServer;
import io.mda.eval.predict.Ranker;
import io.mda.spec.Contestant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        sortOptions = false,
        abbreviateSynopsis = true,
        description =
                "Answer predict, known and enrich in a browser. It fetches nothing and stores nothing that is sent.")
final class ServeCommand extends Subcommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on; 0 picks a free one. Default: 8080.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Default: 127.0.0.1, this computer alone. There is no login.")
    private String host = "127.0.0.1";

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            description = "Another name under which browsers reach it. May be repeated.")
    private List<String> otherNames = new ArrayList<>();

    @Mixin
    private PredictorOption predictor;

    @Mixin
    private DatasetOptions data;

    @Mixin
    private EngineOptions engine;

    @Override
    public Integer call() throws Exception {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new InputException("--port must be from 0 to 65535, not " + port + ".");
        }
        ChosenDataset choice = data.choose(engine.mda(), DatasetOptions.TO_PREDICT);
        Contestant contestant = predictor.contestant(choice);
        data.refuseIdleFileOptions(false);
        // The port is taken first, so that a busy one shows before the fit.
        try (WebServer server = new WebServer(host, port, otherNames)) {
            tell("Loading " + choice.name() + " and fitting " + contestant.name() + ", once...");
            Dataset dataset = choice.loadFor(contestant);
            choice.notes(dataset).forEach(this::tell);
            Ranker ranker = new Ranker(choice.mda(), dataset, contestant);
            ranker.prepare();
            server.start(new Questions(ranker, choice.answers(dataset, Optional.of(contestant), List.of())));
            out().println(server.address());
            out().flush();
            tell("Open that address in a browser. Ctrl+C stops the server.");
            server.await();
        }
        return 0;
    }
}
