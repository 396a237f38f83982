package io.mda.bench;

import io.mda.api.InputException;
import io.mda.bench.order.WorkOrder;
import io.mda.linalg.Backend;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.plugin.Kind;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Turns a request into cases, and refuses a faulty one before any work.
 *
 * @param old what {@code --versus} names
 */
record CaseSelection(
        Request request, Subjects subjects, Profile profile, Optional<Baseline> baseline, Optional<OldBuild> old) {
    /** Returns the ids of the plugins that there are older versions of. */
    private List<String> replaced() {
        return old.map(OldBuild::replaced).orElse(List.of());
    }

    List<Case> cases(Consumer<String> notes) {
        if (old.filter(OldBuild::sharesPlugins).isPresent()) {
            notes.accept(
                    "No jar lies in the old folder or its target/, so both sides have the same plugins. Only the spec and its programs are compared.");
        }
        List<Case> cases = new ArrayList<>();
        for (String id : ids(notes)) {
            subjects.check(id);
            boolean product = Case.isProduct(id);
            for (String data : product ? productData(id) : choose(request.data(), id, Case::data, usualData())) {
                for (Backend backend : choose(
                        request.backends(), id, Case::backend, product ? Profile.allBackends() : profile.backends())) {
                    cases.add(new Case(id, data, backend));
                }
            }
        }
        if (baseline.isPresent()
                && request.ids().isEmpty()
                && request.data().isEmpty()
                && request.backends().isEmpty()) {
            cases.retainAll(stored().toList());
        }
        cases.stream().map(Case::backend).distinct().forEach(backend -> backend.open(1));
        cases.stream()
                .filter(one -> !Case.isProduct(one.id()))
                .map(Case::data)
                .distinct()
                .forEach(subjects::checkData);
        if (baseline.isPresent()
                && cases.stream().allMatch(one -> baseline.get().find(one).isEmpty())) {
            throw InputException.in(
                    request.comparison().against().orElseThrow(),
                    "holds none of these cases, so there is nothing to compare.");
        }
        return cases;
    }

    private List<String> usualData() {
        return subjects.spec().isPresent() ? datasets(subjects) : profile.data();
    }

    private static List<String> datasets(Subjects some) {
        return some.spec().stream()
                .flatMap(spec -> spec.datasets().stream())
                .map(SpecItem::name)
                .toList();
    }

    /** A product that is named takes the user's sizes. In a run of everything they are meant for the plugins. */
    private List<String> productData(String id) {
        List<String> asked = request.ids().isEmpty() ? List.of() : request.data();
        for (String data : asked) {
            if (Set.copyOf(WorkOrder.size(data)).size() != 1) {
                throw new InputException(id + " multiplies square matrices, so it cannot run on " + data
                        + ". Give a size such as 800x800, or measure it apart.");
            }
        }
        return choose(asked, id, Case::data, List.of(profile.productData()));
    }

    private <T> List<T> choose(List<T> asked, String id, Function<Case, T> part, List<T> usual) {
        List<T> stored = stored().filter(one -> one.id().equals(id)).map(part).toList();
        return (!asked.isEmpty() ? asked : !stored.isEmpty() ? stored : usual)
                .stream().distinct().toList();
    }

    private Stream<Case> stored() {
        return baseline.stream().flatMap(found -> found.measurements().stream()).map(Measurement::of);
    }

    private List<String> ids(Consumer<String> notes) {
        if (!request.ids().isEmpty()) {
            request.ids().stream()
                    .filter(id -> subjects.spec().isEmpty()
                            && !replaced().isEmpty()
                            && !replaced().contains(id))
                    .forEach(id -> notes.accept("The old jar does not hold " + id
                            + ". Old and new differ only in any plugins that it uses."));
            return request.ids().stream().distinct().toList();
        }
        old.ifPresent(this::requireNothingLost);
        if (baseline.isPresent()) {
            return ofBaseline();
        }
        if (subjects.spec().isPresent()) {
            return ofSpec(subjects.spec().get(), notes);
        }
        if (!subjects.inputs().settings().isEmpty() && replaced().isEmpty()) {
            throw new InputException("--set needs the plugin that it is for, as in: mda bench scmfmda --set rank=20");
        }
        return installed(notes);
    }

    private List<String> ofBaseline() {
        List<String> ids = stored().map(Case::id).distinct().toList();
        for (String id : ids) {
            if (subjects.spec().isEmpty()
                    && !Case.isProduct(id)
                    && subjects.registry().find(id).isEmpty()) {
                throw InputException.in(
                        request.comparison().against().orElseThrow(),
                        "'" + id + "' is in the baseline but not installed. Add --plugins, or name what to compare.");
            }
        }
        return ids;
    }

    /** What could be measured in the old build and cannot be now must not drop out of the comparison unseen. */
    private void requireNothingLost(OldBuild build) {
        BenchInputs now = subjects.inputs();
        Subjects before = new Subjects(
                new BenchInputs(build.before().plugins(), build.before().spec(), now.settings(), now.allowCommands()));
        List<String> ids = before.spec()
                .map(spec -> ofSpec(spec, note -> {}))
                .orElseGet(() -> replaced().isEmpty()
                        ? List.of()
                        : new CaseSelection(request, before, profile, baseline, old).installed(note -> {}));
        List<String> lost = new ArrayList<>(datasets(before));
        lost.removeAll(datasets(subjects));
        if (!lost.isEmpty() && request.data().isEmpty()) {
            throw new InputException("The old spec has the dataset " + Phrases.examples(lost)
                    + ", which the new one lacks. To compare on the others, name them with --dataset.");
        }
        for (String id : ids) {
            try {
                subjects.check(id);
            } catch (InputException e) {
                throw new InputException(
                        "The old build has '" + id + "', which can no longer be measured: " + e.getMessage()
                                + " To compare the others, name them.",
                        e);
            }
        }
    }

    private static List<String> ofSpec(Spec spec, Consumer<String> notes) {
        List<Contestant> written = spec.predictors().stream()
                .filter(item -> item.source().isWritten())
                .map(Spec.PredictorItem::contestant)
                .toList();
        written.stream()
                .filter(contestant -> contestant.tuning() != null)
                .forEach(contestant -> notes.accept(
                        contestant.name() + " is measured at the first setting that its tuning would try."));
        return written.stream().map(Contestant::name).toList();
    }

    /** Returns every plugin that can be measured or, beside older plugins, just those. */
    private List<String> installed(Consumer<String> notes) {
        List<String> ids = new ArrayList<>();
        for (Kind kind : List.of(Kind.PREDICTOR, Kind.SIMILARITY)) {
            for (String id : subjects.registry().ids(kind)) {
                try {
                    if (replaced().isEmpty() || replaced().contains(id)) {
                        subjects.check(id);
                        ids.add(id);
                    }
                } catch (InputException e) {
                    notes.accept("Skipped: " + e.getMessage());
                }
            }
        }
        if (replaced().isEmpty()) {
            ids.addAll(profile == Profile.FULL ? List.of(Case.PRODUCT, Case.SINGLE_PRODUCT) : List.of(Case.PRODUCT));
        }
        return ids;
    }
}
