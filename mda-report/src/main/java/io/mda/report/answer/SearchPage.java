package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.eval.predict.names.UnclearName;
import io.mda.report.layout.Html;
import io.mda.tables.Phrases;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * The server's page: one form, filled in as it was sent, and below them an answer or a fault.
 *
 * @param path the question that was asked, such as {@code predict}
 * @param fields what was sent with it
 */
public record SearchPage(Answers answers, String path, Map<String, String> fields) {
    private static final int EXAMPLE_ROWS = 5;

    /** The server answers with so many rows at most. */
    public static final int MOST_ROWS = 5000;

    /** Returns the form alone. */
    public String front() {
        return page("mda", main -> {
            Associations known = answers.dataset().associations();

            main.appendElement("p")
                    .text(format(
                            "It holds %,d known pairs of %s and %s. Give a name, your own list, or both. Or start from an example:",
                            known.pairs().size(),
                            Phrases.count(known.diseases(), answers.label(Side.DISEASE)),
                            Phrases.count(known.mirnas(), answers.label(Side.MIRNA))));
            Element examples = main.appendElement("ul");
            String disease = known.namesByDegree(Side.DISEASE).get(0);
            List<String> mirnas = known.namesByDegree(Side.MIRNA);
            String list = String.join("\n", mirnas.subList(0, Math.max(1, Math.min(EXAMPLE_ROWS, mirnas.size() / 2))));
            example(examples, "Candidates for " + disease, "predict", Map.of("disease", disease));
            example(examples, "Candidates for " + mirnas.get(0), "predict", Map.of("mirna", mirnas.get(0)));
            example(examples, "The papers on that pair", "known", Map.of("disease", disease, "mirna", mirnas.get(0)));
            example(
                    examples,
                    "A short list, sorted into known and new",
                    "list",
                    Map.of("disease", disease, "mirnas", list));
            example(examples, "What that list points to", "enrich", Map.of("mirnas", list));
            main.appendElement("p").addClass("small").text("What you send here goes nowhere else, and is not stored.");
        });
    }

    /** Returns the address of a question, relative to the server's. */
    public static String address(String path, Map<String, String> fields) {
        return new TreeMap<>(fields)
                .entrySet().stream()
                        .map(field ->
                                field.getKey() + "=" + URLEncoder.encode(field.getValue(), StandardCharsets.UTF_8))
                        .collect(Collectors.joining("&", path + "?", ""));
    }

    private static void example(Element list, String text, String path, Map<String, String> fields) {
        list.appendElement("li")
                .appendElement("a")
                .attr("href", address(path, fields))
                .text(text);
    }

    /** Returns an answer, with its downloads. */
    public String with(Answer answer) {
        return page(answer.title(), main -> {
            new AnswerPage(link -> !link.isEmpty()).append(main, answer.reworded(PageOption::forPage));
            Element downloads = again("format");
            downloads.appendElement("span").text("Download as");
            button(downloads, "format", "xlsx", "workbook");
            button(downloads, "format", "tsv", "text");
            button(downloads, "format", "html", "page");
            main.child(0).after(downloads);
            if (path.equals("predict")
                    && !fields.containsKey("top")
                    && answer.table().rows().size() == Query.TOP) {
                Element more = again("top");
                button(more, "top", "" + MOST_ROWS, "Show all candidates");
                main.select(".table").forEach(table -> table.after(more));
            }
        });
    }

    /** Returns what was wrong with a question and, for an unclear name, a button for each name to ask instead. */
    public String with(InputException fault) {
        return page("mda: no answer", main -> {
            String message = PageOption.forPage(String.valueOf(fault.getMessage()));
            main.appendElement("h1").text("No answer");
            Element text = main.appendElement("p")
                    .addClass("failure")
                    .attr("role", "alert")
                    .text(message);
            if (fault instanceof UnclearName unclear) {
                text.text(message.substring(0, message.indexOf('\n')));
                Element choices = again(unclear.side().id());
                unclear.choices().forEach(name -> button(choices, unclear.side().id(), name, name));
                main.appendChild(choices);
            }
        });
    }

    private String page(String title, Consumer<Element> content) {
        Document page = Html.page(title, "answer.css");
        Element header = page.body().appendElement("header");
        if (path.isEmpty()) {
            header.appendElement("h1").text("Ask " + answers.name());
        }
        appendForm(header);
        content.accept(page.body().appendElement("main"));
        for (Side side : Side.values()) {
            Element suggestions = page.body().appendElement("datalist").id(side.id() + "-names");
            answers.dataset()
                    .associations()
                    .namesByDegree(side)
                    .forEach(name -> suggestions.appendElement("option").attr("value", name));
        }
        Html.addScript(page, AnswerPage.SCRIPT);
        return page.outerHtml();
    }

    /** One form holds everything, so that no button loses what was entered. The server tells from it which question is meant. */
    private void appendForm(Element header) {
        Element form = header.appendElement("form")
                .attr("action", "ask")
                .attr("method", "post")
                .attr("enctype", "multipart/form-data")
                .attr("role", "search");
        for (Side side : Side.values()) {
            nameBox(form, side);
            form.appendElement("input")
                    .attr("type", "hidden")
                    .attr("name", "earlier-" + side.id())
                    .attr("value", fields.getOrDefault(side.id(), ""));
        }
        form.appendElement("button").text("Rank candidates");
        form.appendElement("button").attr("formaction", "known").text("What is published");
        Element more = form.appendElement("details").attr("open", path.isEmpty());
        more.appendElement("summary")
                .text(
                        fields.containsKey("mirnas")
                                ? "Your list is kept. Change it, or the options"
                                : "Your own list, and options");
        Element inner = more.appendElement("div");
        textBox(inner, "mirnas", 5, "Paste " + answers.label(Side.MIRNA) + "s, or your whole result table");
        inner.appendElement("label")
                .text("Or choose a workbook, or a file of text such as CSV")
                .appendElement("input")
                .attr("type", "file")
                .attr("name", "upload");
        Stream.of(PageOption.values()).filter(PageOption::isTickBox).forEach(option -> tickBox(inner, option));
        appendColumnBoxes(inner);
        textBox(inner, "background", 2, "Optional, for a bare list: all that your experiment could have found");
        inner.appendElement("button")
                .attr("formaction", "list")
                .text("Sort the list for this " + answers.label(Side.DISEASE));
        inner.appendElement("button")
                .attr("formaction", "enrich")
                .text("Find the " + answers.label(Side.DISEASE) + "s that it points to");
    }

    private void nameBox(Element form, Side side) {
        form.appendElement("label")
                .text(answers.label(side))
                .appendElement("input")
                .attr("name", side.id())
                .attr("list", side.id() + "-names")
                .attr("autocomplete", "off")
                .attr("value", fields.getOrDefault(side.id(), ""));
    }

    private void tickBox(Element form, PageOption option) {
        Element label = form.appendElement("label").addClass("tick-box");
        label.appendElement("input")
                .attr("type", "checkbox")
                .attr("name", option.field())
                .attr("checked", fields.containsKey(option.field()));
        label.appendText(" " + option.caption());
    }

    private void appendColumnBoxes(Element form) {
        List<PageOption> options = Stream.of(PageOption.values())
                .filter(option -> !option.isTickBox())
                .toList();
        Element folded = form.appendElement("details")
                .attr("open", options.stream().map(PageOption::field).anyMatch(fields::containsKey));
        folded.appendElement("summary").text("Choose the sheet, the columns or the level yourself");
        Element boxes = folded.appendElement("div");
        options.forEach(option -> boxes.appendElement("label")
                .text(option.caption())
                .appendElement("input")
                .attr("name", option.field())
                .attr("placeholder", option == PageOption.ALPHA ? "" + ListOptions.ALPHA : "found by mda")
                .attr("value", fields.getOrDefault(option.field(), "")));
    }

    private void textBox(Element form, String name, int rows, String label) {
        form.appendElement("label")
                .text(label)
                .appendElement("textarea")
                .attr("name", name)
                .attr("rows", "" + rows)
                .text(fields.getOrDefault(name, ""));
    }

    /** Returns a form that asks the same question, but for one field. It carries a list, since the server keeps none. */
    private Element again(String changed) {
        Element form =
                new Element("form").attr("action", path).attr("method", fields.containsKey("mirnas") ? "post" : "get");
        fields.forEach((name, value) -> {
            if (!name.equals(changed)) {
                form.appendElement("input")
                        .attr("type", "hidden")
                        .attr("name", name)
                        .attr("value", value);
            }
        });
        return form;
    }

    private static void button(Element form, String name, String value, String text) {
        form.appendElement("button").attr("name", name).attr("value", value).text(text);
    }
}
