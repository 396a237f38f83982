package io.mda.report.layout;

import io.mda.names.BundledText;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/** Starts every page of mda's. Its policy forbids the browser to fetch anything, or to run any script but mda's own. */
public final class Html {
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'";

    private Html() {}

    /** Returns a page with an empty body, under the common style sheet and one more of this module's. */
    public static Document page(String title, String styleSheet) {
        Document document = Document.createShell("");
        document.outputSettings().prettyPrint(false);
        document.prependChild(new DocumentType("html", "", ""));
        document.child(0).attr("lang", "en");
        Element head = document.head();
        head.appendElement("meta").attr("charset", "utf-8");
        head.appendElement("meta").attr("http-equiv", "Content-Security-Policy").attr("content", POLICY);
        head.appendElement("meta").attr("name", "viewport").attr("content", "width=device-width, initial-scale=1");
        head.appendElement("meta").attr("name", "referrer").attr("content", "no-referrer");
        head.appendElement("link").attr("rel", "icon").attr("href", "data:,");
        head.appendElement("title").text(title);
        for (String sheet : List.of("common.css", styleSheet)) {
            head.appendElement("style")
                    .appendChild(new DataNode(BundledText.of(Html.class, "/io/mda/report/" + sheet)));
        }
        return document;
    }

    /** Ends a page with one of this module's scripts, which its policy then allows by its checksum. */
    public static void addScript(Document page, String name) {
        String script = BundledText.of(Html.class, "/io/mda/report/" + name).replace("\r\n", "\n");
        page.body().appendElement("script").appendChild(new DataNode(script));
        try {
            String checksum = Base64.getEncoder()
                    .encodeToString(
                            MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8)));
            page.select("meta[http-equiv]").attr("content", POLICY + "; script-src 'sha256-" + checksum + "'");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Adds items to a list element, as text. */
    public static void fill(Element list, List<String> items) {
        items.forEach(item -> list.appendElement("li").text(item));
    }
}
