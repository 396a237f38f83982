package io.mda.eval.predict;

import java.util.List;
import java.util.Optional;

/**
 * What is published for a disease, a miRNA or one pair.
 *
 * @param disease the dataset's name for the one that was asked about
 * @param mirna likewise
 * @param pairs the best supported first; for one pair, its reports under the disease itself and then under each subtype
 * @param notes how a name was taken, and where else to look
 */
public record Publications(Optional<String> disease, Optional<String> mirna, List<Support> pairs, List<String> notes) {}
