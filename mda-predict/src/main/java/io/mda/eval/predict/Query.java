package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.backtest.ListRule;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.eval.predict.names.Novelty.PairStatus;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What to rank. Start with {@link #disease}, {@link #mirna}, {@link #all} or {@link #eachDisease}.
 *
 * @param side the side whose entities get a list each; empty for one list of all pairs
 * @param name the one entity of that side that is asked about; empty for every one
 * @param top the most candidates in a list
 * @param filter what counts as already known
 * @param evidence other sources of pairs, by name, to check the candidates against
 * @param backtest whether to measure the answer's {@link TrackRecord}, which takes a second fit
 * @param hideKnown whether to train without the pairs of the entity that is named, as if it were new
 * @param exactName whether a disease is taken without its subtypes, whose pairs are then only related
 */
public record Query(
        Optional<Side> side,
        Optional<String> name,
        int top,
        Filter filter,
        Map<String, Dataset> evidence,
        boolean backtest,
        boolean hideKnown,
        boolean exactName) {
    /** The length of a list unless another is asked for. */
    public static final int TOP = 50;

    /** Which pairs are left out as already known. */
    public enum Filter {
        /** Only the dataset's own pairs, as the papers do. */
        KEEP_SYNONYMS,
        /** Also those known under a synonym or a subtype, family names, and withdrawn or unchecked miRNAs. */
        DROP_SYNONYMS,
        /** Also those known under a related name, and those that another database lists. */
        NOVEL;

        ListRule rule(boolean exactName) {
            Set<PairStatus> admitted = switch (this) {
                case KEEP_SYNONYMS -> EnumSet.complementOf(EnumSet.of(PairStatus.KNOWN));
                case DROP_SYNONYMS -> EnumSet.of(PairStatus.NEW, PairStatus.UNDER_RELATED);
                case NOVEL -> EnumSet.of(PairStatus.NEW);
            };
            return new ListRule(admitted, !exactName && this != KEEP_SYNONYMS);
        }
    }

    /** Checks the length, and keeps a read-only copy of the evidence. */
    public Query {
        if (top < 1) {
            throw new InputException("The number of candidates must be at least 1, not " + top + ".");
        }
        if (name.isPresent() && side.isEmpty()) {
            throw new IllegalArgumentException("The name '" + name.get() + "' needs a side");
        }
        if (hideKnown && name.isEmpty()) {
            throw new InputException("--hide-known goes with --disease or --mirna.");
        }
        evidence = Collections.unmodifiableMap(new LinkedHashMap<>(evidence));
    }

    private static Query of(Optional<Side> side, Optional<String> name) {
        return new Query(side, name, TOP, Filter.DROP_SYNONYMS, Map.of(), true, false, false);
    }

    /** Asks for the miRNAs of a disease. */
    public static Query disease(String name) {
        return of(Optional.of(Side.DISEASE), Optional.of(name));
    }

    /** Asks for the diseases of a miRNA. */
    public static Query mirna(String name) {
        return of(Optional.of(Side.MIRNA), Optional.of(name));
    }

    /** Asks for one list of the best pairs overall. */
    public static Query all() {
        return of(Optional.empty(), Optional.empty());
    }

    /** Asks for a list for every disease. */
    public static Query eachDisease() {
        return of(Optional.of(Side.DISEASE), Optional.empty());
    }

    /** Sets the length of a list. */
    public Query top(int count) {
        return new Query(side, name, count, filter, evidence, backtest, hideKnown, exactName);
    }

    /** Sets what counts as already known. */
    public Query filter(Filter known) {
        return new Query(side, name, top, known, evidence, backtest, hideKnown, exactName);
    }

    /** Adds a source to check the candidates against. It never changes a score. */
    public Query evidence(String sourceName, Dataset source) {
        Map<String, Dataset> more = new LinkedHashMap<>(evidence);
        more.put(sourceName, source);
        return new Query(side, name, top, filter, more, backtest, hideKnown, exactName);
    }

    /** Does without the track record, and so without its fit. */
    public Query withoutBacktest() {
        return new Query(side, name, top, filter, evidence, false, hideKnown, exactName);
    }

    /** Treats the named entity as new. Its known pairs become candidates, and are marked as {@link Ranker#HIDDEN}. */
    public Query hidingKnown() {
        return new Query(side, name, top, filter, evidence, backtest, true, exactName);
    }

    /** Takes a disease without its subtypes. */
    public Query withoutSubtypes() {
        return new Query(side, name, top, filter, evidence, backtest, hideKnown, true);
    }

    ListRule rule() {
        return filter.rule(exactName);
    }
}
