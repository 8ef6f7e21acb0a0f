package io.unbundle.cli;

import io.unbundle.error.UsageException;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.shader.ShaderVariant;
import io.unbundle.shader.VariantFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code shaders} that select variants. */
final class VariantFilters {
    @Option(
            names = "--keywords",
            paramLabel = "A,B",
            description = "Only variants with all these keywords; '' for those with none.")
    private @Nullable List<String> keywords;

    @Option(names = "--exact", description = "With --keywords: only variants that have no others.")
    private boolean exact;

    @Option(
            names = "--platform",
            paramLabel = "API",
            description = "Only variants for these, such as d3d11,gles3,metal,vulkan.")
    private List<String> platforms = new ArrayList<>();

    @Option(
            names = "--pass",
            paramLabel = "PASS",
            description = "Only this pass or kernel: its name, its index, or SUBSHADER.INDEX.")
    private @Nullable String pass;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "Only these stages, such as vertex,fragment,compute.")
    private List<String> stages = new ArrayList<>();

    private volatile boolean matched;

    /** Tells whether filters were given, and no variant that was tried has passed them. */
    boolean matchedNothing() {
        return !isEmpty() && !matched;
    }

    boolean isEmpty() {
        return keywords == null && !exact && platforms.isEmpty() && pass == null && stages.isEmpty();
    }

    /** Combines the filters. The stage comes last, since to match it may take decoding. */
    Predicate<ShaderVariant> of(BiPredicate<ShaderVariant, ShaderStage> matchesStage) {
        List<ShaderPlatform> apis =
                words(platforms).map(VariantFilters::platform).toList();
        List<ShaderStage> wanted = stages();
        Predicate<ShaderVariant> filter = variant -> apis.isEmpty() || apis.contains(variant.platform());
        filter = pass == null ? filter : filter.and(VariantFilter.pass(pass.strip()));
        if (keywords != null) {
            List<String> names = words(keywords).toList();
            filter = filter.and(VariantFilter.having(names));
            filter = exact || names.isEmpty() ? filter.and(VariantFilter.within(names)) : filter;
        } else if (exact) {
            throw new UsageException("--exact needs --keywords");
        }
        return filter.and(variant ->
                        wanted.isEmpty() || wanted.stream().anyMatch(stage -> matchesStage.test(variant, stage)))
                .and(variant -> {
                    matched = true;
                    return true;
                });
    }

    List<ShaderStage> stages() {
        return words(stages).map(VariantFilters::stage).toList();
    }

    /** Unity prints keywords with spaces between them, and the table with commas. */
    private static Stream<String> words(List<String> arguments) {
        return arguments.stream()
                .flatMap(text -> Stream.of(text.split("[,\\s]+", -1)))
                .filter(word -> !word.isEmpty());
    }

    private static ShaderPlatform platform(String name) {
        return name.matches("\\d{1,9}")
                ? new ShaderPlatform(Integer.parseInt(name))
                : ShaderPlatform.named(name)
                        .orElseThrow(() -> new UsageException("--platform " + name
                                + ": give a number, or a name such as d3d11, gles, gles3, glcore, metal or vulkan"));
    }

    private static ShaderStage stage(String name) {
        return Stream.of(ShaderStage.values())
                .filter(stage -> stage.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        "--stage " + name + ": the stages are " + Arrays.toString(ShaderStage.values())));
    }
}
