package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.names.UnclearName;
import io.mda.report.layout.Html;
import io.mda.tables.Phrases;
import java.util.Map;
import java.util.function.Consumer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * The server's page: the forms, filled in as they were sent, and below them an answer or a fault.
 *
 * @param path the question that was asked, such as {@code predict}
 * @param fields what was sent with it
 */
public record SearchPage(Answers answers, String path, Map<String, String> fields) {
    /** Returns the forms alone. */
    public String front() {
        return page("mda", main -> {
            Associations known = answers.dataset().associations();
            main.appendElement("h1").text("Ask " + answers.name());
            main.appendElement("p")
                    .text(format(
                            "It holds %,d known pairs of %s and %s. Give a name for what is published or for candidates, or both names for one pair's papers.",
                            known.pairs().size(),
                            Phrases.count(known.diseases(), answers.label(Side.DISEASE)),
                            Phrases.count(known.mirnas(), answers.label(Side.MIRNA))));
            main.appendElement("p").addClass("small").text("What you send here goes nowhere else, and is not stored.");
        });
    }

    /** Returns an answer, with its downloads. */
    public String with(Answer answer) {
        return page(answer.title(), main -> {
            new AnswerPage(link -> !link.isEmpty()).append(main, answer);
            Element downloads = again("format");
            button(downloads, "format", "xlsx", "Download the workbook");
            button(downloads, "format", "tsv", "Download as text");
            button(downloads, "format", "html", "Download this page");
            main.child(0).after(downloads);
        });
    }

    /** Returns what was wrong with a question and, for an unclear name, a button for each name to ask instead. */
    public String with(InputException fault) {
        return page("mda: no answer", main -> {
            String message = String.valueOf(fault.getMessage());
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
        Element search = header.appendElement("form").attr("action", "predict").attr("role", "search");
        nameBox(search, Side.DISEASE);
        nameBox(search, Side.MIRNA);
        search.appendElement("button").text("Rank candidates");
        search.appendElement("button").attr("formaction", "known").text("What is published");
        tickBox(search, "novel", " leave out candidates known under a related name, or listed elsewhere");
        tickBox(search, "exact-name", " without the subtypes of the " + answers.label(Side.DISEASE));

        Element lists = header.appendElement("details").attr("open", path.isEmpty());
        lists.appendElement("summary").text("Your own list");
        Element paste = lists.appendElement("form").attr("action", "list").attr("method", "post");
        textBox(paste, "mirnas", 5, "Paste " + answers.label(Side.MIRNA) + "s, or a table with a column of them");
        nameBox(paste, Side.DISEASE);
        paste.appendElement("button").text("Sort for this " + answers.label(Side.DISEASE));
        paste.appendElement("button")
                .attr("formaction", "enrich")
                .text("Find the " + answers.label(Side.DISEASE) + "s it points to");
        textBox(paste, "background", 2, "Optional, for the second button: all that your experiment could have found");

        content.accept(page.body().appendElement("main"));
        for (Side side : Side.values()) {
            Element suggestions = page.body().appendElement("datalist").id(side.id() + "-names");
            answers.dataset()
                    .associations()
                    .namesByDegree(side)
                    .forEach(name -> suggestions.appendElement("option").attr("value", name));
        }
        return page.outerHtml();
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

    private void tickBox(Element form, String name, String text) {
        Element label = form.appendElement("label").addClass("tick-box");
        label.appendElement("input")
                .attr("type", "checkbox")
                .attr("name", name)
                .attr("checked", fields.containsKey(name));
        label.appendText(text);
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
