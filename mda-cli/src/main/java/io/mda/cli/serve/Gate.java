package io.mda.cli.serve;

import io.mda.api.Side;
import io.mda.cli.serve.Questions.Reply;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.lists.ListTable;
import io.mda.report.answer.SearchPage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.Promise;

/** Checks a request's host, path and size, reads its form, and sends the reply. */
final class Gate extends Handler.Abstract {

    private static final int LONGEST_NAME = 300;

    private final Questions questions;
    private final List<String> hostNames;

    Gate(Questions questions, List<String> hostNames) {
        this.questions = questions;
        this.hostNames = hostNames;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        // Another site could point its own name at this address, and then read the pages.
        String host = HostPort.normalizeHost(Request.getServerName(request));
        if (Stream.concat(hostNames.stream(), Stream.of(Request.getLocalAddr(request)))
                .map(HostPort::normalizeHost)
                .noneMatch(host::equalsIgnoreCase)) {
            Response.writeError(
                    request,
                    response,
                    callback,
                    HttpStatus.FORBIDDEN_403,
                    "This host name is not allowed. See --allow-host.");
            return true;
        }
        String path = Request.getPathInContext(request).replaceFirst("^/", "");
        if (!Questions.PATHS.contains(path)) {
            send(questions.refusal(HttpStatus.NOT_FOUND_404, "There is no such page."), response, callback);
        } else if (!Set.of("GET", "HEAD", "POST").contains(request.getMethod())) {
            send(questions.refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "Ask with GET or POST."), response, callback);
        } else if (request.getLength() > MirnaList.MOST_BYTES) {
            send(tooLarge(), response, callback);
        } else {
            answerOnceRead(path, request, response, callback);
        }
        return true;
    }

    /** No thread waits for the body, so slow uploads keep nobody else waiting. */
    private void answerOnceRead(String path, Request request, Response response, Callback callback) {
        Content.Source.asByteArrayAsync(
                request,
                MirnaList.MOST_BYTES,
                Promise.Invocable.from(
                        InvocationType.BLOCKING,
                        (byte[] body) -> {
                            try {
                                send(reply(path, request, response, body), response, callback);
                            } catch (IOException | RuntimeException e) {
                                callback.failed(e);
                            }
                        },
                        failure -> {
                            if (Request.getContentBytesRead(request) > MirnaList.MOST_BYTES) {
                                send(tooLarge(), response, callback);
                            } else {
                                callback.failed(failure);
                            }
                        }));
    }

    private Reply tooLarge() {
        return questions.refusal(HttpStatus.PAYLOAD_TOO_LARGE_413, "Your list: " + ListTable.TOO_LONG);
    }

    private static void send(Reply reply, Response response, Callback callback) {
        response.setStatus(reply.status());
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, reply.type())
                .put(HttpHeader.CACHE_CONTROL, "private, no-cache")
                .put("X-Content-Type-Options", "nosniff")
                .put("X-Frame-Options", "DENY");
        reply.fileName()
                .ifPresent(name -> response.getHeaders().put("Content-Disposition", "attachment; filename=" + name));
        response.write(true, ByteBuffer.wrap(reply.body()), callback);
    }

    private Reply reply(String path, Request request, Response response, byte[] body) throws IOException {
        SentForm form = new SentForm(request, body);
        Map<String, String> fields = form.fields();
        if (form.fault().isPresent()) {
            return questions.refusal(HttpStatus.BAD_REQUEST_400, form.fault().get(), fields);
        }
        if (Stream.of(Side.values())
                .anyMatch(side -> fields.getOrDefault(side.id(), "").length() > LONGEST_NAME)) {
            return questions.refusal(HttpStatus.BAD_REQUEST_400, "A name may have " + LONGEST_NAME + " characters.");
        }
        String meant = Questions.meant(path, fields);
        if (SentForm.isMultipart(request) && !fields.containsKey("mirnas") && !fields.containsKey("background")) {
            // A question with no list gets an address of its own, to share or to go back to.
            response.getHeaders().put(HttpHeader.LOCATION, SearchPage.address(meant, fields));
            return Reply.page(HttpStatus.SEE_OTHER_303, "");
        }
        return questions.reply(meant, fields);
    }
}
