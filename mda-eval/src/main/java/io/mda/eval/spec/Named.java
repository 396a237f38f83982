package io.mda.eval.spec;

import io.mda.eval.bind.Bound;
import io.mda.eval.bind.Mention;
import io.mda.eval.yaml.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * One item of a spec's lists, bound and checked.
 *
 * @param name what the output calls it
 * @param plugin the plugin with its parameters
 * @param place where it was written
 * @param mentions the similarities that it names
 * @param files the files that it reads
 */
public record Named(String name, Bound plugin, Place place, List<Mention> mentions, Set<Path> files) {}
