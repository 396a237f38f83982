package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.biology.ontology.OntologyFile;
import io.mda.tables.TextFiles;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads sequences from FASTA, or from a table with a column of names and a column of sequences. */
final class SequenceFile {
    /** Alignment takes time in the product of the lengths; a precursor has about a hundred letters. */
    static final int LONGEST = 20_000;

    private static final Pattern FASTA = Pattern.compile("(?m)^\\s*>");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern NUCLEOTIDES = Pattern.compile("(?i)[ACGTUN ]+");
    private static final Pattern NO_LETTER = Pattern.compile("[^A-Z]");
    private static final Pattern LONG_WORD = Pattern.compile("[A-Z]{30,}");

    private final Path file;
    private final Predicate<String> wanted;
    private final BiConsumer<String, String> receiver;
    private final StringBuilder letters = new StringBuilder();
    private String header = "";
    private String name = "";
    private long nameLine;

    private SequenceFile(Path file, Predicate<String> wanted, BiConsumer<String, String> receiver) {
        this.receiver = receiver;
        this.file = file;
        this.wanted = wanted;
    }

    static Annotations read(TableFile source, Entities entities, Side side) {
        Predicate<String> wanted = Annotations.concerning(entities, side);
        return FASTA.matcher(OntologyFile.plainStart(source.path())).find()
                ? fasta(source.path(), side, wanted)
                : table(source.read(HeaderWords.USUAL), side, wanted);
    }

    private static Annotations fasta(Path file, Side side, Predicate<String> wanted) {
        Annotations sequences = new Annotations(side);
        forEachRecord(file, wanted, (header, sequence) -> sequences.add(nameIn(header), sequence));
        return sequences;
    }

    /** Gives the header and the sequence of each record of a FASTA file whose name is wanted. */
    static void forEachRecord(Path file, Predicate<String> wanted, BiConsumer<String, String> receiver) {
        SequenceFile reader = new SequenceFile(file, wanted, receiver);
        TextFiles.forEachLine(file, (text, line) -> reader.line(text.strip(), line));
        reader.endRecord();
    }

    /** A record's name is the first word of its header. */
    private static String nameIn(String header) {
        return SPACES.split(header, 2)[0];
    }

    private void line(String text, long line) {
        if (text.startsWith(">")) {
            endRecord();
            header = text.substring(1).strip();
            name = wanted.test(nameIn(header)) ? nameIn(header) : "";
            nameLine = line;
        } else if (!name.isEmpty() && !text.startsWith(";")) {
            letters.append(checked(text, file, line));
            checkLength(letters.length(), file, nameLine);
        }
    }

    private void endRecord() {
        if (!name.isEmpty()) {
            if (letters.isEmpty()) {
                throw InputException.at(file, nameLine, "'" + name + "' has no sequence. The file may be cut short.");
            }
            receiver.accept(header, letters.toString());
        }
        letters.setLength(0);
    }

    private static Annotations table(Header table, Side side, Predicate<String> wanted) {
        Path file = table.frame().file();
        IntUnaryOperator column = names -> ColumnSearch.holding(table, SequenceFile::looksLikeSequence, names)
                .orElseThrow(() -> InputException.in(file, "no column holds sequences."));
        return Annotations.read(table, side, wanted, column, (row, i) -> {
            String sequence = checked(row.cell(i), file, row.line());
            checkLength(sequence.length(), file, row.line());
            return sequence;
        });
    }

    private static boolean looksLikeSequence(String cell) {
        return NUCLEOTIDES.matcher(cell).matches() || LONG_WORD.matcher(cell).matches();
    }

    private static String checked(String text, Path file, long line) {
        String sequence = normalised(text);
        Matcher other = NO_LETTER.matcher(sequence);
        if (other.find()) {
            throw InputException.at(file, line, "a sequence holds letters only, not '" + other.group() + "'.");
        }
        return sequence;
    }

    private static void checkLength(int length, Path file, long line) {
        if (length > LONGEST) {
            throw InputException.at(file, line, "the sequence is longer than the limit of 20,000 letters.");
        }
    }

    /** Spells a sequence in capitals, with no spaces and U for T. */
    static String normalised(String text) {
        return SPACES.matcher(text).replaceAll("").toUpperCase(Locale.ROOT).replace('T', 'U');
    }
}
