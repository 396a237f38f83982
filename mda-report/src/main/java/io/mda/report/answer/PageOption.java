package io.mda.report.answer;

import java.util.Locale;

/** The options of the server's page. Each is a field of its form, and stands for the command line's flag of the same name. */
public enum PageOption {
    COUNTERPARTS("mouse or rat", "take the list's miRNAs for the human ones"),
    NOVEL("only novel", "leave out candidates known under a related name, or listed elsewhere"),
    EXACT_NAME("exact name", "leave out the subtypes"),
    SHEET("sheet", ""),
    MIRNA_COLUMN("column of names", ""),
    FOLD_CHANGE_COLUMN("column of fold changes", ""),
    P_COLUMN("column of adjusted p-values", ""),
    ALPHA("level of significance", "");

    private final String label;
    private final String effect;

    PageOption(String label, String effect) {
        this.label = label;
        this.effect = effect;
    }

    /** Returns the name of its field. */
    public String field() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Tells whether it is ticked, rather than filled in. */
    public boolean isTickBox() {
        return !effect.isEmpty();
    }

    /** Returns what stands beside it. */
    String caption() {
        return isTickBox() ? label + ": " + effect : label;
    }

    /** Words a message for the page, with its own controls in the place of flags. */
    static String forPage(String message) {
        String text = message;
        for (PageOption option : values()) {
            String control = "the option '" + option.label + "'";
            text = text.replace("--" + option.field() + " none", "'none' for " + control)
                    .replace(". --" + option.field() + " ", ". T" + control.substring(1) + " ")
                    .replaceAll("(?<= |^)--" + option.field() + "(?=[ .,]|$)", control);
        }
        return text;
    }
}
