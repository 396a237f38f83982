package io.mda.cli.serve;

import io.mda.api.InputException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.logging.log4j.LogManager;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Listens on one address, and hands each request to a {@link Gate}. */
public final class WebServer implements AutoCloseable {
    private static final int THREADS = 16;

    /** Bounds how many lists are in memory at once. Further uploads wait their turn; other requests never do. */
    private static final int UPLOADS = 100;

    private final Server server = new Server(new QueuedThreadPool(THREADS));
    private final ServerConnector connector;
    private final List<String> names;

    /** Takes the port, but answers nothing yet. Browsers may use other names for the host, if they are listed. */
    public WebServer(String host, int port, List<String> otherNames) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        server.addConnector(connector);
        names = Stream.concat(Stream.of(host, "localhost"), otherNames.stream().map(WebServer::hostOf))
                .toList();
        try {
            connector.open();
        } catch (IOException e) {
            throw new InputException(
                    "Cannot listen on " + host + ", port " + port + ": " + Objects.requireNonNullElse(e.getCause(), e)
                            + ". Choose another with --port or --host.",
                    e);
        }
    }

    /** Takes a name as a browser's address bar shows it. The port does not count, since a proxy may change it. */
    private static String hostOf(String name) {
        try {
            return new HostPort(name.replaceFirst("^https?://", "").replaceFirst("/$", "")).getHost();
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "--allow-host takes a name, as in lab.example.org or lab.example.org:8080, not '" + name + "'.", e);
        }
    }

    /** Starts to answer. */
    public void start(Questions questions) throws Exception {
        QoSHandler uploads = new QoSHandler(new Gate(questions, names));
        uploads.includeMethod("POST");
        uploads.setMaxRequestCount(UPLOADS);
        server.setHandler(uploads);
        server.start();
    }

    /** Returns the address of the front page. */
    public String address() {
        String host =
                Set.of("0.0.0.0", "::").contains(names.get(0)) ? "localhost" : HostPort.normalizeHost(names.get(0));
        return "http://" + host + ":" + connector.getLocalPort() + "/";
    }

    /** Waits until the thread is interrupted. */
    public void await() {
        try {
            server.join();
        } catch (InterruptedException e) {
            LogManager.getLogger(WebServer.class).info("Stopped.");
        }
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
        connector.close();
    }
}
