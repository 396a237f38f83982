/** Reads MeSH and OBO ontologies, and names diseases by them. */
@NullMarked
package io.mda.biology.ontology;

import org.jspecify.annotations.NullMarked;
