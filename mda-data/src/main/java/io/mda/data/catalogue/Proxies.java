package io.mda.data.catalogue;

import io.mda.api.InputException;
import java.net.ProxySelector;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hc.client5.http.auth.AuthScope;
import org.apache.hc.client5.http.auth.CredentialsStore;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.impl.auth.SystemDefaultCredentialsProvider;
import org.apache.hc.client5.http.impl.routing.SystemDefaultRoutePlanner;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.jspecify.annotations.Nullable;

/**
 * Chooses each request's proxy: by Java's {@code https.proxyHost} if it is set, else by {@code HTTPS_PROXY} and {@code
 * NO_PROXY}, which the library does not read, else as the system does. Likewise for {@code http}.
 */
final class Proxies extends SystemDefaultRoutePlanner {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(?:(?<scheme>https?)://)?(?!\\w+://)(?:(?<login>.*)@)?(?<host>[^/@]+)/?");

    private final Map<String, String> environment;
    final CredentialsStore logins = new SystemDefaultCredentialsProvider();
    private @Nullable HttpHost last;

    Proxies(Map<String, String> environment) {
        super(ProxySelector.getDefault());
        this.environment = environment;
    }

    /** Says which proxy the last request went through, if any, without its password. */
    String route() {
        return last == null ? "" : ", through the proxy " + last.toHostString();
    }

    @Override
    protected @Nullable HttpHost determineProxy(HttpHost target, HttpContext context) throws HttpException {
        String name = target.getSchemeName() + "_proxy";
        if (!System.getProperty(target.getSchemeName() + ".proxyHost", "").isEmpty()) {
            last = super.determineProxy(target, context);
        } else if (isExempt(target)) {
            last = null;
        } else {
            Optional<String> address = variable(name);
            last = address.isPresent() ? proxy(name, address.get()) : super.determineProxy(target, context);
        }
        return last;
    }

    /** As in curl, the lower-case name wins. */
    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .map(spelling -> environment.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** An entry stands for a host and all below it, on any port unless it names one. */
    private boolean isExempt(HttpHost target) {
        String host = "." + target.getHostName().toLowerCase(Locale.ROOT);
        int usualPort = target.getSchemeName().equals("https") ? 443 : 80;
        String withPort = host + ":" + (target.getPort() < 0 ? usualPort : target.getPort());
        return Arrays.stream(
                        variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> "." + entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals(".*") || host.endsWith(entry) || withPort.endsWith(entry));
    }

    private HttpHost proxy(String name, String address) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw malformed(name);
        }
        try {
            String scheme = Optional.ofNullable(parts.group("scheme")).orElse("http");
            HttpHost proxy = HttpHost.create(scheme + "://" + parts.group("host"));
            if (parts.group("login") != null) {
                String[] login = parts.group("login").split(":", 2);
                String password = login.length > 1 ? decoded(login[1]) : "";
                logins.setCredentials(
                        new AuthScope(proxy),
                        new UsernamePasswordCredentials(decoded(login[0]), password.toCharArray()));
            }
            return proxy;
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw malformed(name);
        }
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** Gives neither the value nor a cause, as both may hold a password. */
    private static InputException malformed(String name) {
        return new InputException(
                name.toUpperCase(Locale.ROOT) + " (or " + name + ") must look like http://HOST:PORT or"
                        + " http://USER:PASSWORD@HOST:PORT, with %25 for a %. For a SOCKS proxy, unset it and give Java"
                        + " -DsocksProxyHost=HOST -DsocksProxyPort=PORT in MDA_JAVA_OPTS.");
    }
}
