package io.unbundle.analysis.rules;

import io.unbundle.Build;
import io.unbundle.Glob;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.OpenFacts;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.sqlite.IndexedBuild;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a build must keep. A new set has those that every sound build keeps: no missing bundle, no dangling
 * reference, and each CRC as its manifest or catalog says. The methods add others, and return this set. A negative
 * budget is an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * CheckResult result = new Rules().noCycles().maxBundleSize(20_000_000).check(build);
 * }</pre>
 */
public final class Rules {
    private static final Set<Rule> OF_BUNDLES = Set.of(
            Rule.MISSING_BUNDLE,
            Rule.CRC,
            Rule.CYCLE,
            Rule.UNREFERENCED_BUNDLE,
            Rule.FORBIDDEN_DEPENDENCY,
            Rule.BUNDLE_SIZE,
            Rule.TOTAL_SIZE,
            Rule.GROWTH,
            Rule.PATCH_SIZE);

    private final Set<Rule> rules = EnumSet.of(Rule.MISSING_BUNDLE, Rule.DANGLING_REFERENCE, Rule.CRC);
    private final Map<Rule, Long> budgets = new EnumMap<>(Rule.class);
    private final List<ForbiddenDependency> forbidden = new ArrayList<>();
    private final List<Glob> pathPatterns = new ArrayList<>();
    private final Map<Scope, Long> bundleSizes = new LinkedHashMap<>();
    private final DownloadBudgets downloads = new DownloadBudgets();
    private final List<TextureRule> textureRules = new ArrayList<>();
    private final List<ImportRule> importRules = new ArrayList<>();
    private final Map<Scope, Long> memories = new LinkedHashMap<>();
    private @Nullable Supplier<BuildFacts> previous;
    private @Nullable Predicate<Asset> filter;

    /** Creates a set with the rules that every sound build keeps. */
    public Rules() {}

    /** Turns a rule off. */
    public Rules skip(Rule rule) {
        rules.remove(rule);
        return this;
    }

    /** Forbids bundles that need each other. A player's own files may. */
    public Rules noCycles() {
        return add(Rule.CYCLE);
    }

    /** Forbids the bundles of {@link Build#unreferenced}, whatever the filter. */
    public Rules noUnreferencedBundles() {
        return add(Rule.UNREFERENCED_BUNDLE);
    }

    /**
     * Forbids some bundles to need some others, directly or not. Each {@link Glob} is matched with a bundle's path
     * below the folder that was opened, with and without a hash, and against the name that it was built under.
     */
    public Rules forbidDependency(String fromGlob, String toGlob) {
        forbidden.add(new ForbiddenDependency(Glob.of(fromGlob), Glob.of(toGlob)));
        return add(Rule.FORBIDDEN_DEPENDENCY);
    }

    /**
     * Forbids a dependency as {@link #forbidDependency(String, String)} does, given both globs in one text, as in
     * <code>ui/&#42;=levels/&#42;</code>.
     *
     * @throws IllegalArgumentException unless the text is two globs around an equals sign
     */
    public Rules forbidDependency(String pair) {
        String[] globs = pair.split("=", -1);
        if (globs.length != 2 || globs[0].isBlank() || globs[1].isBlank()) {
            throw new UsageException("cannot forbid " + pair + ": give two globs, as in 'ui/*=levels/*'");
        }
        return forbidDependency(globs[0].strip(), globs[1].strip());
    }

    /** Limits the stored bytes of each bundle. */
    public Rules maxBundleSize(long bytes) {
        return budget(Rule.BUNDLE_SIZE, bytes);
    }

    /**
     * Gives each of some bundles another limit than the rest. Where scopes overlap, the last holds.
     *
     * @throws IllegalArgumentException if the scope is a folder of assets
     */
    public Rules maxBundleSize(Scope bundles, long bytes) {
        if (bundles.isFolder()) {
            throw new UsageException("a folder of assets has no bundles to limit");
        }
        bundleSizes.put(bundles, checked(Rule.BUNDLE_SIZE, bytes));
        return add(Rule.BUNDLE_SIZE);
    }

    /** Limits the download bytes of a part of the build, as {@code Sizes} counts them, whatever the filter. */
    public Rules maxTotalSize(Scope scope, long bytes) {
        downloads.limitSize(scope, checked(Rule.TOTAL_SIZE, bytes));
        return add(Rule.TOTAL_SIZE);
    }

    /**
     * Limits by how much the download bytes of a part of the build grow beyond those of the {@link #previous} build.
     *
     * @param limit a size such as {@code 2MB}, or a share such as {@code 5%}
     * @throws IllegalArgumentException if the limit is neither
     */
    public Rules maxGrowth(Scope scope, String limit) {
        downloads.limitGrowth(scope, limit);
        return add(Rule.GROWTH);
    }

    /** Limits the bytes of all files on disk that are new or changed since the {@link #previous} build. */
    public Rules maxPatchSize(long bytes) {
        return budget(Rule.PATCH_SIZE, bytes);
    }

    /** Sets the build that growth and the patch are measured from. It must stay open until the check ends. */
    public Rules previous(Build build) {
        previous = () -> OpenFacts.of(build, () -> ReferenceGraph.of(build));
        return this;
    }

    /** Sets that build by its index. What an index of an earlier release lacks makes the result incomplete. */
    public Rules previous(IndexedBuild index) {
        previous = () -> BuildFacts.of(index);
        return this;
    }

    /**
     * Limits the memory of each scene and loadable asset in a scope, with all that it pulls in. Where scopes overlap,
     * the last holds.
     */
    public Rules maxMemory(Scope scope, long bytes) {
        memories.put(scope, checked(Rule.MEMORY, bytes));
        return add(Rule.MEMORY);
    }

    /** Limits the bytes that are {@linkplain Duplicates#wasted wasted} on duplicates. */
    public Rules maxDuplicateBytes(long bytes) {
        return budget(Rule.DUPLICATE_BYTES, bytes);
    }

    /** Limits the variants of all shaders together, counting each copy of a shader. */
    public Rules maxVariants(long count) {
        return budget(Rule.VARIANTS, count);
    }

    /** Limits the variants of each shader. */
    public Rules maxShaderVariants(long count) {
        return budget(Rule.SHADER_VARIANTS, count);
    }

    /** Limits the number of different keywords that select a variant of any shader. */
    public Rules maxKeywords(long count) {
        return budget(Rule.KEYWORDS, count);
    }

    /** Forbids materials and collections whose variant is known not to have shipped. */
    public Rules noMissingVariants() {
        return add(Rule.MISSING_VARIANT);
    }

    /** Limits the longer side of each texture. */
    public Rules maxTextureSize(long pixels) {
        return budget(Rule.TEXTURE_SIZE, pixels);
    }

    /** Adds a rule on the format, mips or size of some textures. Call its setters first. */
    public Rules textures(TextureRule rule) {
        textureRules.add(rule);
        if (rule.limitsFormats()) {
            add(Rule.TEXTURE_FORMAT);
        }
        if (rule.mips != null) {
            add(Rule.TEXTURE_MIPS);
        }
        return rule.maxSize == null ? this : add(Rule.TEXTURE_SIZE);
    }

    /** Forbids textures with Read/Write enabled. */
    public Rules noReadableTextures() {
        return forbidEverywhere(List.of(Rule.READABLE_TEXTURE));
    }

    /** Forbids all {@link Rule#importMistakes}, but where an {@link ImportRule} allows them. */
    public Rules noImportMistakes() {
        return forbidEverywhere(Rule.importMistakes());
    }

    private Rules forbidEverywhere(List<Rule> mistakes) {
        importRules.add(0, new ImportRule(Scope.ALL).forbid(mistakes));
        rules.addAll(mistakes);
        return this;
    }

    /** Adds a rule on the import mistakes of some objects. Call its setters first. */
    public Rules imports(ImportRule rule) {
        importRules.add(rule);
        rule.mistakes.forEach((mistake, isForbidden) -> {
            if (isForbidden) {
                add(mistake);
            }
        });
        return this;
    }

    /**
     * Forbids strings in scripts' fields that name an asset which no bundle, catalog or {@code Resources} folder
     * provides. A string names an asset if it is a file's path below {@code Assets/} or {@code Packages/}, or if it
     * matches one of the globs.
     */
    public Rules noMissingAssetPaths(String... globs) {
        List.of(globs).forEach(glob -> pathPatterns.add(Glob.of(glob)));
        return add(Rule.ASSET_PATH);
    }

    /** Looks only at the objects that pass a filter, at all that they pull in, and at the bundles that hold them. */
    public Rules only(Predicate<Asset> selected) {
        filter = selected;
        return this;
    }

    /**
     * Checks a build, in parallel. What cannot be read joins the build's problems, and the result is incomplete.
     *
     * @throws UsageException if there is no rule, if the filter or a glob matches nothing, or if there is
     *     only one of a previous build and a limit on growth or on the patch
     */
    public CheckResult check(Build build) {
        return check(build, null);
    }

    /** Checks a build that has been scanned already, as {@link #check(Build)} does. */
    public CheckResult check(ReferenceGraph graph) {
        return check(graph.build(), graph);
    }

    private CheckResult check(Build build, @Nullable ReferenceGraph scanned) {
        if (rules.isEmpty()) {
            throw new UsageException("every rule is turned off, so nothing would be checked");
        }
        if ((rules.contains(Rule.GROWTH) || rules.contains(Rule.PATCH_SIZE)) && previous == null) {
            throw new UsageException("a limit on growth or on the patch needs the previous build", Remedy.PREVIOUS);
        }
        if (previous != null && !downloads.limitsGrowth() && !budgets.containsKey(Rule.PATCH_SIZE)) {
            throw new UsageException(
                    "the previous build is only for a limit on growth or on the patch", Remedy.MAX_GROWTH);
        }
        Inspection inspection = new Inspection(build, filter, rules, budgets);
        CrcCheck crcs = new CrcCheck(inspection);
        checkContents(inspection, crcs, scanned);
        if (rules.contains(Rule.MISSING_BUNDLE)) {
            BundleRules.findMissing(inspection);
        }
        if (rules.contains(Rule.UNREFERENCED_BUNDLE)) {
            BundleRules.findUnreferenced(inspection);
        }
        if (rules.contains(Rule.CYCLE)) {
            BundleRules.findCycles(inspection);
        }
        if (rules.contains(Rule.FORBIDDEN_DEPENDENCY)) {
            forbidden.forEach(dependency -> dependency.find(inspection));
        }
        if (rules.contains(Rule.BUNDLE_SIZE)) {
            BundleRules.findOversized(inspection, bundleSizes);
        }
        downloads.find(inspection, previous == null ? null : previous.get());
        if (rules.contains(Rule.MEMORY)) {
            MemoryBudgets.find(inspection, memories);
        }
        ImportChecks.find(inspection, importRules);
        new ObjectRules(inspection, pathPatterns, textureRules).find();
        if (rules.contains(Rule.MISSING_VARIANT)) {
            ObjectRules.findMissingVariants(inspection);
        }
        return inspection.result(crcs.count());
    }

    /** The rules that need all of a build's bytes share one scan. */
    private void checkContents(Inspection inspection, CrcCheck crcs, @Nullable ReferenceGraph scanned) {
        boolean follows = (filter != null && !OF_BUNDLES.containsAll(rules))
                || rules.contains(Rule.MEMORY)
                || Stream.of(
                                downloads.scopes(),
                                textureRules.stream().map(rule -> rule.scope),
                                importRules.stream().map(rule -> rule.scope))
                        .flatMap(scopes -> scopes)
                        .anyMatch(Scope::isFolder);
        ReferenceGraph graph = scanned;
        if (graph == null && (follows || inspection.checks(Rule.DANGLING_REFERENCE, Rule.DUPLICATE_BYTES))) {
            graph = ReferenceGraph.of(inspection.build, crcs::compare);
        } else {
            inspection.build.mapBundles(crcs::compare, (bundle, mismatches) -> {});
        }
        if (graph != null) {
            inspection.followSelection(graph);
            if (rules.contains(Rule.DANGLING_REFERENCE)) {
                inspection.build.bundles().forEach(new DanglingReferences(inspection, ObjectGraph.of(graph))::findIn);
            }
            if (rules.contains(Rule.DUPLICATE_BYTES)) {
                long wasted = Duplicates.of(graph).filter(inspection::selects).wasted();
                inspection.budget(Rule.DUPLICATE_BYTES, Inspection.BUILD, "", wasted, "bytes wasted on duplicates");
            }
        }
        crcs.report();
    }

    private Rules budget(Rule rule, long most) {
        budgets.put(rule, checked(rule, most));
        return add(rule);
    }

    private static long checked(Rule rule, long most) {
        if (most < 0) {
            throw new UsageException("the budget for " + rule + " must be 0 or more, not " + most);
        }
        return most;
    }

    private Rules add(Rule rule) {
        rules.add(rule);
        return this;
    }
}
