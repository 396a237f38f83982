/**
 * Public datasets: where their files are, the cache that holds them, and the plugins that load them. This is the only
 * package that touches the network.
 */
@NullMarked
package io.mda.data.catalogue;

import org.jspecify.annotations.NullMarked;
