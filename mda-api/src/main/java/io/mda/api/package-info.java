/**
 * What a plugin sees: the domain types, and one interface for each kind of plugin. Start at {@link
 * io.mda.api.Predictor}. This package depends on ojAlgo alone.
 */
@NullMarked
package io.mda.api;

import org.jspecify.annotations.NullMarked;
