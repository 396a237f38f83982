package io.mda.data.files;

import io.mda.api.Side;
import io.mda.biology.MirBaseAliases;
import io.mda.data.files.labels.Notes;
import io.mda.names.Closeness;
import io.mda.names.MirnaNames;
import io.mda.names.NameMatcher;
import io.mda.names.Spelling;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The renaming that a user asked for, in order: synonyms, miRBase aliases, arms, gene copies. */
final class Naming {
    private static final Pattern MANGLED_BY_R = Pattern.compile("(?i)[a-z]{3,4}\\.(mir|let)\\.[a-z0-9.]*[a-z0-9]");

    private final FileDataset.Parameters parameters;

    /** The name to use, by another name. */
    private final Map<String, String> synonyms;

    private final Optional<MirBaseAliases> aliases;

    Naming(FileDataset.Parameters parameters, Notes notes) {
        this.parameters = parameters;
        Optional<Path> aliasFile = parameters.aliasFile();
        aliasFile.ifPresent(notes::read);
        this.synonyms = parameters
                .synonyms()
                .map(file -> SynonymTable.read(file, notes))
                .orElse(Map.of());
        this.aliases = aliasFile.map(MirBaseAliases::new);
    }

    UnaryOperator<String> of(Side side) {
        NameMatcher listed = NameMatcher.of(synonyms.keySet(), side);
        UnaryOperator<String> replace = name -> synonyms.isEmpty()
                ? name
                : listed.find(name, Closeness.SPELLING).stream()
                        .mapToObj(
                                found -> synonyms.getOrDefault(listed.entities().name(found), name))
                        .findAny()
                        .orElse(name);
        return side == Side.DISEASE
                ? written -> replace.apply(Spelling.tidy(written))
                : written -> merged(replace.apply(hyphenated(Spelling.tidy(written))));
    }

    /** In a column's name, R turns a miRNA's hyphens into dots. */
    private static String hyphenated(String name) {
        return MANGLED_BY_R.matcher(name).matches() ? name.replace('.', '-') : name;
    }

    private String merged(String mirna) {
        String name = aliases.flatMap(history -> history.current(mirna)).orElse(mirna);
        name = parameters.mergeArms() ? MirnaNames.withoutArm(name) : name;
        return parameters.mergeCopies() && MirnaNames.joined(name).isEmpty() ? MirnaNames.withoutCopy(name) : name;
    }
}
