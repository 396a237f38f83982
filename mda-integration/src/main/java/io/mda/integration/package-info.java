/** No code. This module holds the tests that cross modules and run no command. */
@NullMarked
package io.mda.integration;

import org.jspecify.annotations.NullMarked;
