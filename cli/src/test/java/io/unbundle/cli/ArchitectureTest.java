package io.unbundle.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.serialized.Asset;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the shape of the whole product, all of which this module sees. */
class ArchitectureTest {
    private static final Pattern TEST_CODE = Pattern.compile(".*/(test-[^/]*|[^/]*testdata[^/]*)/.*");

    private final JavaClasses product = new ClassFileImporter()
            .withImportOption(location -> !location.matches(TEST_CODE))
            .importPackages("io.unbundle");

    @Test
    void packagesHaveNoCycles() {
        assertThat(product.contain(Build.class) && product.contain(Asset.class)).isTrue();
        slices().matching("io.(**)")
                .should()
                .beFreeOfCycles()
                // The API points both ways here: Asset.read gives a Value, and Value.resolve an Asset.
                .ignoreDependency(resideInAPackage("io.unbundle.typetree"), belongToAnyOf(Asset.class))
                // Build.open makes the implementation, whose parts speak of the API's types.
                .ignoreDependency(
                        belongToAnyOf(Build.class, BuildOptions.class), resideInAnyPackage("..open", "..scan"))
                .check(product);
    }
}
