package io.mda.stack.tokens;

import io.mda.api.About;
import io.mda.api.Entities;
import io.mda.api.Names;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cosine between the words and numbers of two names, each weighted by {@code ln(names / names that hold it)}. It
 * relates Colon to Colonic Neoplasms and mir-200a to mir-200b where no ontology or family covers them.
 */
public final class NameParts implements SimilarityMeasure<NameParts.Parameters> {
    /** A lone letter, as in mir-200a and mir-34a, relates nothing. */
    private static final Pattern PART = Pattern.compile("(\\p{L}{2,})|\\d+");

    /** The parameters of {@code name-parts}. */
    public record Parameters(
            @Parameter(doc = "How many of a word's first letters are compared.", defaults = "5", min = 2)
            int stem) {}

    @Override
    public About about() {
        return About.of("name-parts", "The words and numbers that two names share, rare ones counting most.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        Entities entities = training.entities(side);
        return TokenSets.cosine(
                entities.names().stream()
                        .map(name -> parts(name, parameters.stem()))
                        .toList(),
                holders -> StrictMath.log((double) entities.size() / holders));
    }

    private static Set<String> parts(String name, int stem) {
        Set<String> parts = new HashSet<>();
        Matcher matcher = PART.matcher(Names.key(name));
        while (matcher.find()) {
            String part = matcher.group();
            parts.add(matcher.group(1) == null ? part : part.substring(0, Math.min(stem, part.length())));
        }
        return parts;
    }
}
