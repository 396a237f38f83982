package io.mda.dist;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.mda.api.Entities;
import io.mda.eval.Mda;
import io.mda.eval.engine.FitKeys;
import io.mda.eval.plan.Plan;
import io.mda.eval.predict.Ranker;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Origin;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.mda");

    @ParameterizedTest
    @CsvSource({
        "linalg, api",
        "names, api",
        "tables, api names",
        "cache, api",
        "similarity, api linalg",
        "scmf, api linalg",
        "qimc, api linalg",
        "baselines, api linalg",
        "stack, api linalg",
        "command, api names tables cache",
        "biology, api names tables",
        "data, api names tables cache biology",
        "spec, api tables cache",
        "eval, api names linalg tables cache command spec",
        "predict, api names linalg tables cache spec eval biology",
        "report, api names tables cache eval predict",
        "testkit, api spec eval",
        "bench, api linalg tables cache spec eval report",
        "cli, api names linalg tables cache data spec eval predict report bench command"
    })
    void aModuleSeesOnlyWhatItIsAllowed(String module, String allowed) {
        List<JavaClass> own =
                PRODUCT.stream().filter(type -> moduleOf(type).equals(module)).toList();
        Set<String> seen = own.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                .filter(type -> type.getPackageName().startsWith("io.mda."))
                .map(ArchitectureTest::moduleOf)
                .collect(Collectors.toSet());

        assertThat(own).isNotEmpty();
        assertThat(seen).isSubsetOf((module + " " + allowed).split(" "));
    }

    /** Goes by where a class was loaded from, since mda-predict's packages lie under io.mda.eval. */
    private static String moduleOf(JavaClass type) {
        return type.getSource().orElseThrow().getUri().toString().replaceFirst(".*/mda-([a-z]+)/.*", "$1");
    }

    @Test
    void theApiDependsOnOjAlgoAlone() {
        classes()
                .that()
                .resideInAPackage("io.mda.api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("io.mda.api..", "java..", "org.ojalgo..", "org.jspecify..")
                .check(PRODUCT);
    }

    /** {@code Entities.find} knows only letter case. That will do for the catalogue's own files, and for linking or marking a name that mda printed. */
    @Test
    void onlyTheMatcherLooksNamesUp() {
        noClasses()
                .that()
                .resideOutsideOfPackages("io.mda.api", "io.mda.names", "io.mda.data.published")
                .and()
                .doNotHaveSimpleName("Hyperlinks")
                .and()
                .doNotHaveSimpleName("Doubts")
                .should()
                .callMethod(Entities.class, "find", String.class)
                .check(PRODUCT);
    }

    @Test
    void onePlaceLoadsServices() {
        noClasses()
                .that()
                .resideOutsideOfPackages("io.mda.spec.plugin", "io.mda.testkit")
                .and()
                .doNotHaveSimpleName("Reporter")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ServiceLoader.class)
                .check(PRODUCT);
    }

    /**
     * On Windows another binding may reach a second copy of the library, which is not held to one thread. The build for
     * an older Linux lacks this binding, and never loads on Windows.
     */
    @Test
    void openBlasIsCalledThroughOneBinding() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("io.mda.linalg.OlderLinux")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.bytedeco\\.openblas\\.(?!global\\.openblas_full$).*")
                .check(PRODUCT);
    }

    /** A name in a stack trace or a search leads to one type. Every plugin has its own Parameters. */
    @Test
    void noTwoTypesShareASimpleName() {
        assertThat(PRODUCT.stream()
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !Set.of("", "package-info", "Parameters", "Builder")
                                .contains(name)))
                .doesNotHaveDuplicates();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("io.mda.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** --versus runs this code on older builds of mda. Try any type that you add here against the last release. */
    @Test
    void aBenchmarksWorkUsesOnlyWhatReleasesShare() {
        classes()
                .that()
                .resideInAPackage("io.mda.bench.work")
                .should()
                .onlyDependOnClassesThat()
                .haveNameMatching(
                        "(java|org\\.jspecify|io\\.mda\\.(api|bench\\.work|bench\\.order))\\..*|\\[.*|io\\.mda\\..*\\.(Mda|Mda\\$Builder|OneFold|Spec|SpecItem|Contestant|BoundPlugin|BindingRules|Kind|Backend|Workspace|FloatMatrix)")
                .check(PRODUCT);
    }

    @Test
    void theCommandLineAndTheBenchmarkUseTheFrontDoors() {
        noClasses()
                .that()
                .resideInAnyPackage("io.mda.cli..", "io.mda.bench..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.mda.eval.engine", "io.mda.eval.metric", "io.mda.eval.protocol", "io.mda.spec.yaml")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleName("Binder")
                .check(PRODUCT);
    }

    /** Rewording a message of {@code predict} must refit nothing, and no jar that a fit runs through may drop out. */
    @Test
    void aFitsHashCoversTheJarsThatTheEngineAndTheAlgorithmsCall() {
        Set<Path> hashed = Set.copyOf(FitKeys.coreJars());
        Set<Path> jars = new HashSet<>(Set.of(Origin.of(Plan.class).location()));
        Mda.create().registry().all().stream()
                .filter(plugin -> plugin.kind() == Kind.PREDICTOR || plugin.kind() == Kind.SIMILARITY)
                .forEach(plugin -> jars.add(plugin.origin().location()));
        Set<Path> called = new HashSet<>(Set.of(Origin.of(Plan.class).location()));
        for (JavaClass caller : PRODUCT) {
            Path own = Origin.of(caller.reflect()).location();
            caller.getDirectDependenciesFromSelf().stream()
                    .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                    .filter(target ->
                            jars.contains(own) && target.getPackageName().startsWith("io.mda."))
                    .map(target -> Origin.of(target.reflect()).location())
                    .filter(other -> !other.equals(own))
                    .forEach(called::add);
        }

        assertThat(hashed)
                .isEqualTo(called)
                .doesNotContain(Origin.of(Ranker.class).location());
    }

    @Test
    void nothingDrawsOnUnseededRandomness() {
        noClasses()
                .should()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(ThreadLocalRandom.class)
                .check(PRODUCT);
    }
}
