package io.mda.names;

import io.mda.api.Names;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The grammar of miRBase names, as in {@code hsa-miR-219a-1-3p}: species, stem, number, letters, gene copy, arm. MirGeneDB's {@code Hsa-Mir-90-P1a_5p} fits it too. */
public final class MirnaNames {
    private static final Pattern LIKE = Pattern.compile(
            "(?i)([a-z][a-z0-9]{2,4}[-_. ])?(mir|mirna|microrna|let|lin(?=-))([-_. ]?\\d|-[a-z]+-?\\d)[\\w.*/-]*|MI(MAT)?\\d{7}");
    private static final Pattern PARTS = Pattern.compile(
            "(?i)(?:([a-z][a-z0-9]{2,4})-)?(mir|mirna|microrna|let|lin)-?((?:\\d+|[a-z]+\\d+)[a-z]*(?:-p\\d+[a-z]*\\d*)?)(-\\d+)?([-_][35]p(?:\\.\\d)?|\\*)?");

    /** A FASTA header is shorter than this. */
    private static final int LONGEST = 200;

    /** A human gene's symbol runs the parts together: MIR181A2, MIRLET7A1. */
    private static final Pattern SYMBOL = Pattern.compile("mir(let)?(\\d+[a-z]+)(\\d{1,2})?");

    /** Parts may stand between spaces, dots or underscores, after "pre-" or the slip "has-", and before a probe's "_st". */
    private static final Pattern LOOSE = Pattern.compile(
            "(?:pr[ei]-)?(?:([a-z][a-z0-9]{2,4})[-_. ])?(?:pr[ei]-)?(mir|mirna|microrna|let)[-_. ]?(\\d+[a-z]{0,2})([-_. ]\\d{1,2})?([-_. ][35]p|\\*)?(?:_st)?");

    /** No human gene has more than eleven copies, so the 92 of miR-17-92 is another miRNA. The fishes' mir-430 has more. */
    private static final Pattern JOINT =
            Pattern.compile("[/~+]-?|(?<=\\d[a-z]?)(?<!-430[a-z])-(?=1[2-9]|[2-9]\\d|\\d{3})");

    private static final Pattern STEM = Pattern.compile("(.*(?:mir|let)-)(\\d+).*");

    private static final Pattern LETTERED = Pattern.compile("(.*\\b(?:mir|let)-\\d+)[a-z]+");

    /**
     * What platforms write around a name. Before it: FASTA's ">", and Affymetrix's "hp_". After it: Affymetrix's "_st", TaqMan's assay
     * number, an accession or a description, an isomiR's "_R+1", NanoString's "|0.01", and the "(2)" of a repeated probe.
     */
    private static final Pattern PLATFORM = Pattern.compile(
            "(?i)(?:>\\s*)?(?:hp_)?(\\S+?)(?:(?:_[xs])?_st|[-_]\\d{6,7}(?:_mir|_mat)?|[_ ]MI(?:MAT)?\\d{7}\\b.*|_MIMAT\\d{7}_.*|_[LR][+-]\\d.*|_\\dss\\d.*|\\|[\\d.]+| ?\\((?:\\d|\\+.*)\\))?");

    private static final Pattern STAR = Pattern.compile("(?:-star|#)$");

    private MirnaNames() {}

    /** Returns a name without what a platform adds: {@code hsa-miR-21-star_st} becomes {@code hsa-miR-21*}. Other names stay as they are. */
    static String bare(String name) {
        Matcher parts = PLATFORM.matcher(name);
        if (name.length() > LONGEST || !parts.matches()) {
            return name;
        }
        String bare = STAR.matcher(parts.group(1)).replaceFirst("*");
        return LIKE.matcher(bare.replace('+', '/')).matches() ? bare : name;
    }

    /** Tells whether a name reads like a miRNA's, or is a miRBase accession. */
    public static boolean looksLike(String name) {
        return LIKE.matcher(name).matches()
                || LIKE.matcher(bare(name).replace('+', '/')).matches();
    }

    /** Drops the gene copy: {@code hsa-let-7a-1} becomes {@code hsa-let-7a}. Other names stay as they are. */
    public static String withoutCopy(String name) {
        Matcher parts = PARTS.matcher(name);
        return parts.matches() && parts.group(4) != null
                ? name.substring(0, parts.start(4)) + name.substring(parts.end(4))
                : name;
    }

    /** Names a mature miRNA's precursor: {@code hsa-miR-21-5p} and {@code hsa-miR-21*} become {@code hsa-mir-21}. */
    public static String withoutArm(String name) {
        Matcher parts = PARTS.matcher(name);
        return parts.matches()
                ? name.substring(0, parts.start(5) < 0 ? name.length() : parts.start(5))
                        .replace("miR-", "mir-")
                : name;
    }

    /** Drops both the arm and the gene copy. */
    public static String precursor(String name) {
        return withoutCopy(withoutArm(name));
    }

    /**
     * Spells a name out as miRBase does, in lower case, taking it for human if it has no species: {@code miR21} and
     * {@code microRNA-21} become {@code hsa-mir-21}, and the gene {@code MIR181A2} {@code hsa-mir-181a-2}. Other names stay as they are.
     */
    public static String spelledOut(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT);
        Matcher symbol = SYMBOL.matcher(lower);
        if (symbol.matches()) {
            return "hsa-" + Objects.requireNonNullElse(symbol.group(1), "mir") + "-" + symbol.group(2)
                    + (symbol.group(3) == null ? "" : "-" + symbol.group(3));
        }
        Matcher parts = PARTS.matcher(lower);
        if (!parts.matches()) {
            return name;
        }
        String stem = parts.group(2).startsWith("mi") ? "mir" : parts.group(2);
        return Objects.requireNonNullElse(parts.group(1), "hsa") + "-" + stem + "-"
                + parts.group().substring(parts.start(3));
    }

    /** Mends a name as people and programs write it: {@code hsa_miR_21_5p} and {@code has-miR-21 5p}. Others stay as they are. */
    public static String mended(String written) {
        String name = bare(written);
        Matcher parts = LOOSE.matcher(Names.key(name));
        if (!parts.matches()) {
            return name;
        }
        String species = parts.group(1) == null || parts.group(1).equals("has") ? "hsa" : parts.group(1);
        return spelledOut((species + "-" + parts.group(2) + "-" + parts.group(3)
                        + Objects.requireNonNullElse(parts.group(4), "")
                        + Objects.requireNonNullElse(parts.group(5), ""))
                .replaceAll("[_. ]", "-"));
    }

    /** Returns the miRNAs that a name joins, as {@code miR-143/145} and {@code miR-34b/c} do, or none if it is one's name. */
    public static List<String> joined(String name) {
        List<String> parts = List.of(JOINT.split(Names.key(bare(name)), -1));
        Matcher first = STEM.matcher(spelledOut(parts.get(0)));
        if (parts.size() < 2 || !PARTS.matcher(parts.get(0)).matches() || !first.matches()) {
            return List.of();
        }
        return parts.stream()
                .map(part -> {
                    if (PARTS.matcher(part).matches()) {
                        return spelledOut(part);
                    }
                    if (part.matches("[35]p")) {
                        return withoutArm(first.group()) + "-" + part;
                    }
                    return first.group(1) + (part.matches("\\d.*") ? "" : first.group(2)) + part;
                })
                .toList();
    }

    /** Returns the text that all copies, arms and spellings of a precursor share. A name of several miRNAs is no copy. */
    public static String precursorKey(String name) {
        String spelled = spelledOut(mended(name));
        return joined(name).isEmpty() ? precursor(spelled) : spelled;
    }

    /** Tells whether two names are one, or one of them is an arm or a gene copy of the other. */
    public static boolean nested(String first, String second) {
        return covers(first, second)
                || covers(second, first)
                || isArmOfCopy(first, second)
                || isArmOfCopy(second, first);
    }

    /** All copies of a gene give one mature miRNA: {@code hsa-miR-16-5p} comes from {@code hsa-mir-16-1} and {@code hsa-mir-16-2}. */
    private static boolean isArmOfCopy(String mature, String gene) {
        String copy = spelledOut(mended(gene));
        return copy.equals(withoutArm(copy))
                && withoutArm(spelledOut(mended(mature))).equals(withoutCopy(copy));
    }

    private static boolean covers(String wider, String narrower) {
        String name = spelledOut(mended(narrower));
        return Stream.of(name, withoutArm(name), withoutCopy(name), precursorKey(name))
                .anyMatch(spelledOut(mended(wider))::equals);
    }

    /** Drops the letter of a precursor's name in lower case, if it has one: {@code hsa-mir-29a} becomes {@code hsa-mir-29}. */
    public static Optional<String> withoutLetter(String precursor) {
        return Optional.of(LETTERED.matcher(precursor)).filter(Matcher::matches).map(name -> name.group(1));
    }
}
