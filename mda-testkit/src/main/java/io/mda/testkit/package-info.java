/**
 * The JUnit checks that a plugin's test inherits: extend the class for the plugin's kind, and pass it the plugin. They
 * use made-up data and the real engine, and no built-in plugin beyond those that the plugin itself asks for.
 */
@NullMarked
package io.mda.testkit;

import org.jspecify.annotations.NullMarked;
