package io.mda.report.answer;

import org.jsoup.nodes.Element;

/** A picture that goes with an answer on a page. */
interface AnswerFigure {
    /** Appends a {@code figure} element. */
    void appendTo(Element parent);
}
