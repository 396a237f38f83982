/**
 * The {@code command} predictor, which hands each fold to another program as files. It sees the plugin API and the
 * table reader, and is the only plugin that starts processes.
 */
@NullMarked
package io.mda.command;

import org.jspecify.annotations.NullMarked;
