package io.mda.report.layout;

/** A column, under its title. */
public record TableColumn(String title, ColumnKind kind) {
    public static TableColumn name(String title) {
        return new TableColumn(title, ColumnKind.NAME);
    }

    public static TableColumn number(String title) {
        return new TableColumn(title, ColumnKind.NUMBER);
    }

    public static TableColumn prose(String title) {
        return new TableColumn(title, ColumnKind.PROSE);
    }
}
