package io.mda.cli.serve;

import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.Ranker;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.report.answer.Answer;
import io.mda.report.answer.AnswerBook;
import io.mda.report.answer.AnswerPage;
import io.mda.report.answer.Answers;
import io.mda.report.answer.PageOption;
import io.mda.report.answer.SearchPage;
import io.mda.tables.Row;
import io.mda.tables.stored.TsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** Turns a form into a question, and its answer into a page or a download. Any number of threads may ask. */
public final class Questions {
    static final String PAGE = "text/html; charset=utf-8";

    /** The paths that lead somewhere. */
    static final Set<String> PATHS = Set.of("", "ask", "predict", "known", "list", "enrich");

    private static final int LONGEST_FILE_NAME = 80;
    private static final Set<String> YES = Set.of("true", "on", "yes", "1");
    private static final Set<String> NO = Set.of("false", "off", "no", "0");

    private final Ranker ranker;
    private final Answers answers;

    /** What is sent back; a download has a file name. */
    record Reply(int status, String type, Optional<String> fileName, byte[] body) {
        static Reply page(int status, String html) {
            return new Reply(status, PAGE, Optional.empty(), html.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Answers with one ranker, whose fits serve every question. */
    public Questions(Ranker ranker, Answers answers) {
        this.ranker = ranker;
        this.answers = answers;
    }

    /**
     * Returns the question that the page's main button means, and removes from the fields what does not belong to it. A name that is left
     * over from the last question gives way to a new one.
     */
    static String meant(String path, Map<String, String> fields) {
        List<Side> unchanged = Stream.of(Side.values())
                .filter(side -> fields.getOrDefault("earlier-" + side.id(), "").equals(fields.get(side.id())))
                .toList();
        fields.keySet().removeIf(name -> name.startsWith("earlier-"));
        if (!path.equals("ask")) {
            return path;
        }
        if (fields.containsKey("disease") && fields.containsKey("mirna") && unchanged.size() == 1) {
            fields.remove(unchanged.get(0).id());
        }
        if (fields.containsKey("mirnas") && !fields.containsKey("mirna")) {
            return fields.containsKey("disease") ? "list" : "enrich";
        }
        return "predict";
    }

    /** Takes the fields that are not blank. */
    Reply reply(String path, Map<String, String> sent) throws IOException {
        // A tick box that is not ticked sends nothing, so a script's "no" is made the same.
        Map<String, String> fields = new TreeMap<>(sent);
        for (String box : Stream.of(PageOption.values())
                .filter(PageOption::isTickBox)
                .map(PageOption::field)
                .toList()) {
            String value = fields.getOrDefault(box, "false").strip().toLowerCase(Locale.ROOT);
            if (NO.contains(value)) {
                fields.remove(box);
            } else if (!YES.contains(value)) {
                return refusal(HttpStatus.BAD_REQUEST_400, "'" + box + "' must be true or false.");
            }
        }

        SearchPage page = new SearchPage(answers, path, fields);
        if (path.isEmpty()) {
            return Reply.page(HttpStatus.OK_200, page.front());
        }
        try {
            String format = fields.get("format");
            OptionalInt top = top(fields);
            Answer answer = top.isPresent()
                    ? answer(path, fields).cutTo(top.getAsInt(), "A larger 'top'")
                    : answer(path, fields)
                            .cutTo(format == null ? SearchPage.MOST_ROWS : Integer.MAX_VALUE, "A download");
            return format == null
                    ? Reply.page(HttpStatus.OK_200, page.with(answer))
                    : download(answer, fileName(path, fields), format);
        } catch (InputException fault) {
            return Reply.page(HttpStatus.BAD_REQUEST_400, page.with(fault));
        }
    }

    Reply refusal(int status, String message) {
        return refusal(status, message, Map.of());
    }

    Reply refusal(int status, String message, Map<String, String> fields) {
        return Reply.page(status, new SearchPage(answers, "", fields).with(new InputException(message)));
    }

    private Answer answer(String path, Map<String, String> fields) {
        Optional<String> disease = Optional.ofNullable(fields.get("disease"));
        Optional<String> mirna = Optional.ofNullable(fields.get("mirna"));
        ListOptions options = listOptions(fields);
        Optional<MirnaList> list = Optional.ofNullable(fields.get("mirnas"))
                .filter(any -> path.equals("list") || path.equals("enrich"))
                .map(text -> MirnaList.parse("Your list", text, options));
        Optional<MirnaList> background = Optional.ofNullable(fields.get("background"))
                .filter(any -> path.equals("enrich"))
                .map(text -> MirnaList.parse("The background", text, options.forBackground()));
        Supplier<InputException> noList = () -> new InputException("Paste a list of miRNAs.");
        synchronized (ranker) {
            if (path.equals("enrich")) {
                return answers.of(ranker.knowledge().enrich(list.orElseThrow(noList), background));
            }
            if (path.equals("list")) {
                String name = disease.orElseThrow(() -> new InputException("Name the disease to sort the list for."));
                return answers.of(
                        ranker.sort(settled(Query.disease(name), fields), list.orElseThrow(noList)),
                        fields.getOrDefault("format", "html").equals("html"));
            }
            if (path.equals("predict") && disease.isPresent() != mirna.isPresent()) {
                return answers.of(ranker.rank(settled(
                        disease.map(Query::disease).orElseGet(() -> Query.mirna(mirna.orElseThrow())), fields)));
            }
            return answers.of(ranker.knowledge().known(disease, mirna, fields.containsKey("exact-name")));
        }
    }

    private static ListOptions listOptions(Map<String, String> fields) {
        Function<PageOption, Optional<String>> given =
                option -> Optional.ofNullable(fields.get(option.field())).map(String::strip);
        double alpha = given.apply(PageOption.ALPHA)
                .map(text -> Row.of(1, List.of(text)).number(0))
                .orElse(ListOptions.ALPHA);
        if (Double.isNaN(alpha)) {
            throw new InputException("Give a number such as 0.05 for --alpha.");
        }
        return new ListOptions(
                given.apply(PageOption.MIRNA_COLUMN),
                given.apply(PageOption.FOLD_CHANGE_COLUMN),
                given.apply(PageOption.P_COLUMN),
                alpha,
                Map.of(),
                given.apply(PageOption.COUNTERPARTS).isPresent());
    }

    private static OptionalInt top(Map<String, String> fields) {
        String top = fields.getOrDefault("top", "").strip();
        if (top.isEmpty()) {
            return OptionalInt.empty();
        }
        if (!top.matches("[1-9]\\d{0,3}") || Integer.parseInt(top) > SearchPage.MOST_ROWS) {
            throw new InputException("'top' must be a number from 1 to " + SearchPage.MOST_ROWS + ".");
        }
        return OptionalInt.of(Integer.parseInt(top));
    }

    private static Query settled(Query query, Map<String, String> fields) {
        return (fields.containsKey("exact-name") ? query.withoutSubtypes() : query)
                .top(top(fields).orElse(Query.TOP))
                .filter(fields.containsKey("novel") ? Query.Filter.NOVEL : query.filter());
    }

    /** Only letters and digits of the user's names go into a header. */
    private static String fileName(String path, Map<String, String> fields) {
        String name = String.join(
                        " ", "mda", path, fields.getOrDefault("disease", ""), fields.getOrDefault("mirna", ""))
                .replaceAll("[^A-Za-z0-9]+", " ")
                .strip()
                .replace(' ', '-')
                .toLowerCase(Locale.ROOT);
        return name.substring(0, Math.min(name.length(), LONGEST_FILE_NAME));
    }

    private static Reply download(Answer answer, String name, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String type;
        try (Writer text = new OutputStreamWriter(bytes, StandardCharsets.UTF_8)) {
            type = switch (format) {
                case "xlsx" -> {
                    AnswerBook.write(answer, bytes);
                    yield "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
                }
                case "tsv" -> {
                    answer.table().write(new TsvWriter(text));
                    yield "text/tab-separated-values; charset=utf-8";
                }
                case "html" -> {
                    text.write(AnswerPage.of(answer));
                    yield PAGE;
                }
                default -> throw new InputException("'format' must be xlsx, tsv or html.");
            };
        }
        return new Reply(HttpStatus.OK_200, type, Optional.of(name + "." + format), bytes.toByteArray());
    }
}
