package io.mda.biology.ontology;

import io.mda.api.Names;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.biology.ontology.MeshRecords.Descriptor;
import io.mda.names.CommonNames;
import io.mda.names.NameIndex;
import io.mda.names.Subtypes;
import io.mda.names.TextIndex;
import io.mda.names.Wording;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says which disease a name means. Two names are one disease if each has one meaning, and it is the same.
 *
 * <p>A disease is a MeSH heading, or else a line of {@link CommonNames} or a term of the Disease Ontology, and goes by that name. MeSH and the ontology list subtypes among
 * a disease's other names, so such a name is believed only if both give it and its words are not those of a subtype.
 * Otherwise it is only {@linkplain #listedUnder listed under} the disease.
 */
public final class DiseaseNames implements Serializable {
    /** The work to cite for the Disease Ontology. */
    public static final String CITATION =
            "Baron et al., The DO-KB Knowledgebase: a 20-year journey developing the disease open science ecosystem, Nucleic Acids Research 52:D1305-D1314, 2024";

    /** The Disease Ontology, by its name in the catalogue. */
    public static final String ONTOLOGY = "disease-ontology/doid-2024.obo.gz";

    private static final Pattern ID = Pattern.compile("(?:(?:me?sh: ?)?(d\\d{6,9})|doid[:_] ?(\\d+))");
    private static final Pattern GLOSSED = Pattern.compile("([^()]+)\\(([^()]+)\\)");
    private static final Pattern ABBREVIATION = Pattern.compile("[A-Z][A-Z0-9-]{1,6}");
    /** The Disease Ontology's synonyms keep the marks of the code lists that they come from. */
    private static final Pattern CODING_MARKS =
            Pattern.compile(" \\((?:disorder|morphologic abnormality|finding)\\)$|,? NOS\\b|^\\[[A-Z]]");

    // Each of these leads to a disease's name.
    private final NameIndex headings = new NameIndex();
    private final NameIndex common = new NameIndex();
    private final NameIndex terms = new NameIndex();
    private final NameIndex entryTerms = new NameIndex();
    private final NameIndex synonyms = new NameIndex();
    private final TextIndex usualAbbreviations = new TextIndex();
    private final TextIndex abbreviations = new TextIndex();
    private final TextIndex byId = new TextIndex();
    private final TextIndex byFormerId = new TextIndex();
    private final transient Set<String> described = new HashSet<>();

    /** Reads MeSH and the Disease Ontology, which a function gives by their names in the catalogue. */
    public DiseaseNames(Function<String, Path> files) {
        MeshTree.diseaseHeadings(files.apply("mesh/mtrees2021.bin")).forEach(name -> headings.add(name, name));
        CommonNames.all()
                .forEach(names -> names.forEach(name -> addName(name, names.get(0), common, usualAbbreviations)));
        addDescriptors(files.apply("mesh/d2014.bin.gz"), files.apply("mesh/mtrees2014.bin.gz"));
        Mesh2024.headings(files).forEach(this::addCurrentHeading);
        Obo.terms(files.apply(ONTOLOGY)).forEach(this::addTerm);
    }

    /** A disease that the older tree has keeps the name that it has there, since HMDD's diseases are placed in that tree. */
    private void addCurrentHeading(String id, String heading) {
        List<String> earlier = first(() -> preferred(heading, Wording::same), () -> byId.get(id));
        String disease = NameIndex.only(earlier).orElse(heading);
        headings.add(heading, disease);
        if (!byId.has(id)) {
            byId.add(id, disease);
        }
    }

    /** Returns which of these diseases is a subtype of which, by MeSH 2024, the Disease Ontology and mda's own list. */
    public Subtypes subtypes(Function<String, Path> files) {
        Subtypes subtypes = new Subtypes(name -> NameIndex.only(meanings(name)).orElse(name));
        BiConsumer<String, String> link = (narrow, broad) ->
                byId.get(narrow).forEach(child -> byId.get(broad).forEach(parent -> subtypes.add(child, parent)));
        OntologyFile.read(files.apply(Mesh2024.TREE), MeshTree.DISEASES)
                .parents()
                .forEach((id, parents) -> parents.keySet().forEach(parent -> link.accept(id, parent)));
        for (Obo.OboTerm term : Obo.terms(files.apply(ONTOLOGY))) {
            term.parents().forEach(parent -> link.accept(term.id(), parent));
            // Some of the ontology's references to MeSH are wrong, so one counts only if MeSH lists the term's name
            // there too.
            List<String> under = entryTerms.find(term.name(), Wording::equivalent);
            term.meshIds().stream()
                    .filter(id -> !Collections.disjoint(byId.get(id), under))
                    .forEach(id -> link.accept(term.id(), id));
        }
        return subtypes;
    }

    /** Offers every other name that the sources give, with the disease that it is listed under. */
    public void forEachOtherName(BiConsumer<String, String> action) {
        Stream.of(terms, entryTerms, synonyms).forEach(index -> index.forEach(action));
    }

    private static void addName(String name, String disease, NameIndex index, TextIndex shortNames) {
        if (ABBREVIATION.matcher(name).matches()) {
            shortNames.add(Names.key(name), disease);
        } else {
            index.add(name, disease);
        }
    }

    /** The descriptors are older than the tree. One whose heading has gone is now called by one of its entry terms. */
    private void addDescriptors(Path descriptors, Path theirTree) {
        Set<String> diseases = new HashSet<>();
        MeshTree.diseaseHeadings(theirTree).forEach(heading -> diseases.add(Wording.spelling(heading)));
        List<Descriptor> renamed = new ArrayList<>();
        MeshRecords.forEach(descriptors, descriptor -> {
            if (diseases.contains(Wording.spelling(descriptor.heading()))) {
                preferred(descriptor.heading(), Wording::same).stream()
                        .findFirst()
                        .ifPresentOrElse(now -> addDescriptor(descriptor, now), () -> renamed.add(descriptor));
            }
        });
        for (Descriptor descriptor : renamed) {
            List<String> now = descriptor.entryTerms().stream()
                    .flatMap(term -> headings.find(term, Wording::same).stream())
                    .filter(heading -> !described.contains(heading))
                    .distinct()
                    .toList();
            String disease = now.size() == 1 ? now.get(0) : descriptor.heading();
            headings.add(descriptor.heading(), disease);
            addDescriptor(descriptor, disease);
        }
    }

    private void addDescriptor(Descriptor descriptor, String disease) {
        byId.add(descriptor.id(), disease);
        described.add(disease);
        for (String term : descriptor.entryTerms()) {
            entryTerms.add(term, disease);
        }
    }

    private void addTerm(Obo.OboTerm term) {
        List<String> others = term.synonyms().stream()
                .map(synonym -> CODING_MARKS.matcher(synonym).replaceAll(""))
                .distinct()
                .toList();
        String disease = heading(term, others);
        terms.add(term.name(), disease);
        byId.add(term.id(), disease);
        term.formerIds().forEach(id -> byFormerId.add(id, disease));
        others.forEach(other -> addName(other, disease, synonyms, abbreviations));
    }

    /** Returns the heading that a term is, or else its own name. A cross-reference alone may be to a broader one. */
    private String heading(Obo.OboTerm term, List<String> others) {
        List<String> found = first(
                () -> closest(term.name(), headings.find(term.name(), Wording::same)),
                () -> preferred(term.name(), Wording::equivalent),
                () -> entryTerms.find(term.name(), Wording::same).stream()
                        .filter(heading -> !Wording.qualifies(term.name(), heading))
                        .filter(heading -> others.stream().anyMatch(other -> Wording.same(other, heading))
                                && term.meshIds().stream()
                                        .anyMatch(id -> byId.get(id).contains(heading)))
                        .toList());
        return found.size() == 1 ? found.get(0) : term.name();
    }

    /** Returns a name's meanings and what it is listed under. */
    public Reading read(String name) {
        List<String> meanings = meanings(name);
        List<String> under = listedUnder(meanings.size() == 1 ? meanings.get(0) : name);
        return meanings.isEmpty() && under.isEmpty() ? Reading.UNKNOWN : new Reading(Status.KNOWN, meanings, under);
    }

    /** Returns every disease that the name is a name of: none, one or several. A broader disease is no meaning. */
    public List<String> meanings(String name) {
        return sorted(first(
                () -> identified(name),
                () -> preferred(name, Wording::same),
                // The ontology gives many a common abbreviation to a rare syndrome too.
                () -> usualAbbreviations.get(Names.key(name)),
                () -> abbreviations.get(Names.key(name)),
                () -> terms.find(name, Wording::same),
                () -> preferred(name, Wording::equivalent),
                () -> terms.find(name, Wording::equivalent),
                () -> confirmed(name),
                () -> glossed(name)));
    }

    /** Returns the diseases among whose other names either source lists this one. They may be broader than it. */
    public List<String> listedUnder(String name) {
        return sorted(first(
                () -> entryTerms.find(name, Wording::same),
                () -> synonyms.find(name, Wording::same),
                () -> entryTerms.find(name, Wording::equivalent),
                () -> synonyms.find(name, Wording::equivalent),
                () -> organTumours(name)));
    }

    private List<String> identified(String name) {
        var id = ID.matcher(Names.key(name));
        if (!id.matches()) {
            return List.of();
        }
        String key = id.group(1) == null ? "DOID:" + id.group(2) : id.group(1).toUpperCase(Locale.ROOT);
        return first(() -> byId.get(key), () -> byFormerId.get(key));
    }

    private List<String> preferred(String name, BiPredicate<String, String> rule) {
        return first(() -> closest(name, headings.find(name, rule)), () -> common.find(name, rule));
    }

    /** Some headings differ only in a plural or in the order of their parts. */
    private static List<String> closest(String name, List<String> found) {
        List<String> exact = found.stream()
                .filter(heading -> Names.key(heading).equals(Names.key(name)))
                .toList();
        return exact.isEmpty() ? found : exact;
    }

    /** MeSH files an organ's carcinoma under its neoplasms. */
    private List<String> organTumours(String name) {
        return Wording.asNeoplasms(name).stream()
                .flatMap(neoplasms -> preferred(neoplasms, Wording::equivalent).stream())
                .toList();
    }

    private List<String> confirmed(String name) {
        List<String> inOntology = synonyms.find(name, Wording::equivalent);
        return entryTerms.find(name, Wording::equivalent).stream()
                .filter(heading -> inOntology.contains(heading) && !Wording.qualifies(name, heading))
                .toList();
    }

    /** Papers write "hepatocellular carcinoma (HCC)". What is in brackets may be a subtype, so both parts must agree. */
    private List<String> glossed(String name) {
        Matcher parts = GLOSSED.matcher(name.strip());
        return parts.matches()
                ? meanings(parts.group(1)).stream()
                        .filter(meanings(parts.group(2))::contains)
                        .toList()
                : List.of();
    }

    @SafeVarargs
    private static List<String> first(Supplier<List<String>>... attempts) {
        for (Supplier<List<String>> attempt : attempts) {
            List<String> found = attempt.get();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private static List<String> sorted(List<String> diseases) {
        return diseases.stream().distinct().sorted().toList();
    }
}
