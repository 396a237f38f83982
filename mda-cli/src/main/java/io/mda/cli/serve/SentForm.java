package io.mda.cli.serve;

import io.mda.api.InputException;
import io.mda.eval.predict.MirnaList;
import io.mda.report.answer.PageOption;
import io.mda.tables.Upload;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.UrlEncoded;

/** Reads the fields of a request, from its address and from a form. An uploaded file stays in memory. */
final class SentForm {
    private static final List<String> FIELDS = Stream.concat(
                    Stream.of(
                            "disease",
                            "mirna",
                            "mirnas",
                            "background",
                            "top",
                            "format",
                            "earlier-disease",
                            "earlier-mirna"),
                    Stream.of(PageOption.values()).map(PageOption::field))
            .toList();

    private final Map<String, String> fields = new TreeMap<>();

    private Optional<String> fault = Optional.empty();

    /** Returns the fields that are not blank. A file takes the place of the pasted list. */
    Map<String, String> fields() {
        return fields;
    }

    /** Says what could not be read. The other fields are still there, so that the page can show them again. */
    Optional<String> fault() {
        return fault;
    }

    /** Tells whether a request comes from the page's own form, which alone can carry a file. */
    static boolean isMultipart(Request request) {
        return contentType(request).startsWith("multipart/form-data");
    }

    private static String contentType(Request request) {
        return Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.CONTENT_TYPE), "");
    }

    SentForm(Request request, byte[] body) throws IOException {
        try {
            UrlEncoded.decodeTo(
                    Objects.requireNonNullElse(request.getHttpURI().getQuery(), ""), this::put, StandardCharsets.UTF_8);
            if (isMultipart(request)) {
                readParts(request, body);
            } else {
                UrlEncoded.decodeTo(new String(body, StandardCharsets.UTF_8), this::put, StandardCharsets.UTF_8);
            }
        } catch (InputException e) {
            fault = Optional.of(String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException | CompletionException e) {
            fault = Optional.of("The form is not URL-encoded UTF-8, nor a whole multipart form.");
        }
    }

    private void readParts(Request request, byte[] body) throws IOException {
        MultiPartConfig inMemory = new MultiPartConfig.Builder()
                .maxMemoryPartSize(MirnaList.MOST_BYTES)
                .maxPartSize(MirnaList.MOST_BYTES)
                .maxSize(MirnaList.MOST_BYTES)
                .build();
        try (MultiPartFormData.Parts parts = MultiPartFormData.getParts(
                Content.Source.from(ByteBuffer.wrap(body)), request, contentType(request), inMemory)) {
            parts.forEach(part -> {
                if (FIELDS.contains(part.getName())) {
                    put(part.getName(), part.getContentAsString(StandardCharsets.UTF_8));
                }
            });
            boolean sheetTaken = false;
            for (MultiPart.Part file : parts.getAll("upload")) {
                String text = MirnaList.textOf(
                        new Upload(Path.of("Your file"), Content.Source.asByteBuffer(file.createContentSource())),
                        Optional.ofNullable(fields.get(PageOption.SHEET.field())));
                if (!text.isBlank()) {
                    put("mirnas", text);
                    sheetTaken = true;
                    // A new file is a new question, to which the last one's miRNA does not belong.
                    fields.remove("mirna", fields.get("earlier-mirna"));
                }
            }
            // The form carries one sheet on, as text, so another can be had only from the file.
            if (!sheetTaken && fields.containsKey(PageOption.SHEET.field())) {
                throw new InputException("To read another sheet, choose the file again.");
            }
            fields.remove(PageOption.SHEET.field());
        }
    }

    private void put(String name, String value) {
        if (FIELDS.contains(name) && !value.isBlank()) {
            fields.put(name, value);
        }
    }
}
