package io.mda.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.report.layout.Cell;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.Latex;
import io.mda.report.layout.Markdown;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.TableColumn;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class TextStaysTextTest {
    @Provide
    Arbitrary<String> markup() {
        String pieces = "<b> </text> &amp; * ** _ ` | \\ [a](b) ![a] ~~ # $ ]]> \" ' - 1. é 病 x";
        return Arbitraries.of(pieces.split(" "))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
    }

    private static ShownTable table(String text) {
        return new ShownTable("name", text, List.of(new TableColumn(text, ColumnKind.NAME)), List.of(Cell.row(text)));
    }

    @Property(seed = "1", tries = 300)
    void aMarkdownRendererGivesBackTheText(@ForAll("markup") String text) {
        List<Extension> tables = List.of(TablesExtension.create());
        Document html = Jsoup.parse(HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(Markdown.of(table(text)))));
        assertThat(html.select("p, th, td").eachText()).containsExactly("Table: " + text, text, text);
        assertThat(html.select("p *, th *, td *")).isEmpty();
    }

    @Property(seed = "1", tries = 100)
    void anXmlParserGivesBackALabel(@ForAll("markup") String text) throws Exception {
        assertThat(labelAsParsed(text)).isEqualTo(text);
    }

    @Test
    void aControlCharacterDoesNotBreakAFigure() throws Exception {
        assertThat(labelAsParsed("a\u0001\u00a0b")).startsWith("a").endsWith("\u00a0b");
    }

    private static String labelAsParsed(String text) throws Exception {
        Svg svg = new Svg(10, 10);
        svg.label(0, 0, Svg.Anchor.START, text);
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.file().getBytes(StandardCharsets.UTF_8)))
                .getDocumentElement()
                .getTextContent();
    }

    @Test
    void markdownMakesNoLinkOrEmojiAndKeepsARowOnOneLine() {
        assertThat(Markdown.of(table("http://a www.b c@d :e:\nf"))).contains("| http\\://a www\\.b c\\@d \\:e: f |\n");
    }

    @Test
    void latexRunsNoCommandOfTheUsers() {
        assertThat(Latex.of(table("[x] \\input{a_b} 5% & $#^~ --\n<"), "label"))
                .contains("{[}x{]} \\textbackslash{}input\\{a\\_b\\} 5\\% \\& \\$\\#\\textasciicircum{}"
                        + "\\textasciitilde{} -{}- \\textless{}");
    }
}
