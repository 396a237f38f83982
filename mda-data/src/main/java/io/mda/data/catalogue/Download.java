package io.mda.data.catalogue;

import io.mda.api.InputException;
import io.mda.cache.AtomicFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.apache.logging.log4j.LogManager;

/** Fetches one catalogue file. It is held in memory until it has passed its checksum, so a broken one leaves nothing. */
final class Download {
    private static final Timeout TIMEOUT = Timeout.ofSeconds(30);
    private static final int RETRIES = 5;
    private static final TimeValue USUAL_WAIT = TimeValue.ofSeconds(2);
    private static final TimeValue LONGEST_WAIT = TimeValue.ofMinutes(1);

    /** Too many requests, and a server or gateway that fails. */
    private static final List<Integer> PASSING = List.of(429, 500, 502, 503, 504);

    /** With no network, or a certificate that is refused, a second try would only make the user wait. */
    private static final List<Class<? extends IOException>> HOPELESS = List.of(
            InterruptedIOException.class,
            UnknownHostException.class,
            ConnectException.class,
            NoRouteToHostException.class,
            SSLException.class);

    private Download() {}

    static void into(Path file, Catalogue.PinnedFile entry, Map<String, String> environment) {
        LogManager.getLogger(Download.class).info("Downloading {} ({} kB)", entry.name(), entry.bytes() / 1000 + 1);
        Proxies proxies = new Proxies(environment);
        byte[] content;
        try {
            content = fetch(entry, proxies);
        } catch (IOException e) {
            String cause = e instanceof UnknownHostException ? "no network" : String.valueOf(e.getMessage());
            throw new InputException(
                    "Could not download " + entry.name() + " (" + cause + proxies.route() + "). Try again, or fetch\n  "
                            + entry.url() + "\nand save it as\n  " + file + "\nMDA_DATA_DIR sets the folder.",
                    e);
        }
        try {
            AtomicFile.write(file, out -> out.write(content));
        } catch (IOException e) {
            throw new InputException(
                    file + ": cannot be written (" + e.getMessage() + "). Set MDA_DATA_DIR to a writable folder.", e);
        }
    }

    private static byte[] fetch(Catalogue.PinnedFile entry, Proxies proxies) throws IOException {
        ConnectionConfig timeouts = ConnectionConfig.custom()
                .setConnectTimeout(TIMEOUT)
                .setSocketTimeout(TIMEOUT)
                .build();

        try (CloseableHttpClient client = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .useSystemProperties()
                        .setDefaultConnectionConfig(timeouts)
                        .build())
                .setRoutePlanner(proxies)
                .setDefaultCredentialsProvider(proxies.logins)
                .setRetryStrategy(new Patience())
                .disableContentCompression()
                .build()) {
            // The client itself asks again until an answer starts, but not once its body is being read.
            for (int attempt = 1; ; attempt++) {
                try {
                    return once(client, entry);
                } catch (BrokenOff broken) {
                    if (attempt > RETRIES) {
                        throw broken;
                    }
                    LogManager.getLogger(Download.class).info("The download broke off. Trying again");
                }
            }
        }
    }

    private static byte[] once(CloseableHttpClient client, Catalogue.PinnedFile entry) throws IOException {
        HttpGet request = new HttpGet(entry.url());
        return client.execute(request, response -> {
            try {
                return checked(entry, response);
            } catch (IOException e) {
                // Closing alone would read a wrong answer to its end, however long.
                request.cancel();
                throw e;
            }
        });
    }

    /** The body of an answer ended too soon. */
    private static final class BrokenOff extends IOException {
        BrokenOff(String message) {
            super(message);
        }
    }

    private static byte[] checked(Catalogue.PinnedFile entry, ClassicHttpResponse response) throws IOException {
        if (response.getCode() != HttpStatus.SC_OK) {
            throw new IOException("HTTP status " + response.getCode());
        }
        byte[] content;
        try {
            content = response.getEntity().getContent().readNBytes(entry.bytes() + 1);
        } catch (IOException e) {
            throw new BrokenOff("it broke off: " + e.getMessage());
        }
        if (content.length < entry.bytes()) {
            throw new BrokenOff("it ended after " + content.length + " of " + entry.bytes() + " bytes");
        }
        if (!entry.matches(content)) {
            throw new IOException("what arrived fails its SHA-256 check");
        }
        return content;
    }

    /** Waits out a busy or failing server for as long as its Retry-After asks, unless that is too long to sit through. */
    private static final class Patience extends DefaultHttpRequestRetryStrategy {
        Patience() {
            super(RETRIES, USUAL_WAIT, HOPELESS, PASSING);
        }

        @Override
        public boolean retryRequest(HttpResponse response, int attempt, HttpContext context) {
            TimeValue wait = getRetryInterval(response, attempt, context);
            boolean retry =
                    super.retryRequest(response, attempt, context) && wait.toSeconds() <= LONGEST_WAIT.toSeconds();
            if (retry) {
                LogManager.getLogger(Download.class).info("The server is busy. Trying again in {} s", wait.toSeconds());
            }
            return retry;
        }
    }
}
