package io.unbundle.analysis.rules;

import io.unbundle.Glob;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/**
 * Rules in a TOML file, such as {@code unbundle.toml}. Any mistake in it, an unknown key included, is an
 * {@link UsageException} that names the line.
 */
public final class RuleFile {

    private final TomlKeys keys;

    private RuleFile(TomlKeys keys) {
        this.keys = keys;
    }

    /**
     * Reads and parses a TOML file.
     *
     * @throws java.io.UncheckedIOException if the file cannot be read
     */
    public static RuleFile read(Path file) {
        try {
            // Windows editors and PowerShell write a byte order mark.
            TomlParseResult toml = Toml.parse(Files.readString(file).replaceFirst("^\uFEFF", ""));
            if (toml.hasErrors()) {
                TomlParseError error = toml.errors().get(0);
                throw TomlKeys.mistake(file, error.position(), "not valid TOML: " + error.getMessage());
            }
            if (toml.isEmpty()) {
                throw new UsageException(file + " has no key, so it would check nothing");
            }
            return new RuleFile(new TomlKeys(file, toml, null));
        } catch (CharacterCodingException e) {
            throw new UsageException(file + ": save it as UTF-8, as TOML requires", e);
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    /** Hands the values of a key that is no rule, such as {@code baseline}, to an action, if the file has that key. */
    public RuleFile setting(String key, Consumer<List<String>> action) {
        keys.texts(key, action);
        return this;
    }

    /** Returns the rules. A key that is neither a rule nor was taken as a {@link #setting} is unknown. */
    public Rules rules() {
        Rules rules = new Rules();
        keys.flag("no-cycles", rules::noCycles);
        keys.flag("no-unreferenced-bundles", rules::noUnreferencedBundles);
        keys.flag("no-missing-variants", rules::noMissingVariants);
        keys.flag("no-readable-textures", rules::noReadableTextures);
        keys.flag("no-import-mistakes", rules::noImportMistakes);
        keys.flag("no-missing-paths", rules::noMissingAssetPaths);
        keys.texts("path-glob", globs -> globs.forEach(rules::noMissingAssetPaths));
        keys.texts("forbid", pairs -> pairs.forEach(rules::forbidDependency));
        keys.text("max-bundle-size", size -> rules.maxBundleSize(Sizes.parse(size)));
        keys.text("max-patch-size", size -> rules.maxPatchSize(Sizes.parse(size)));
        keys.text("max-duplicate-bytes", size -> rules.maxDuplicateBytes(Sizes.parse(size)));
        keys.number("max-variants", rules::maxVariants);
        keys.number("max-shader-variants", rules::maxShaderVariants);
        keys.number("max-keywords", rules::maxKeywords);
        keys.number("max-texture-size", rules::maxTextureSize);
        readLimits(keys, Scope.ALL, rules);
        keys.tables("budget").forEach(table -> readBudget(table, rules));
        keys.tables("textures").forEach(table -> readTextures(table, rules));
        for (TomlKeys table : keys.tables("meshes")) {
            rules.imports(readMistakes(table, Rule.OF_MESHES));
            finish(table, "meshes", "forbid", "allow");
        }
        for (TomlKeys table : keys.tables("sounds")) {
            rules.imports(readMistakes(table, Rule.OF_SOUNDS));
            finish(table, "sounds", "forbid", "allow");
        }
        keys.texts("skip", names -> names.forEach(name -> rules.skip(Rule.of(name))));
        keys.finish("");
        return rules;
    }

    private static void readLimits(TomlKeys table, Scope scope, Rules rules) {
        table.text("max-total-size", size -> rules.maxTotalSize(scope, Sizes.parse(size)));
        table.text("max-growth", limit -> rules.maxGrowth(scope, limit));
        table.text("max-memory", size -> rules.maxMemory(scope, Sizes.parse(size)));
    }

    private static void readBudget(TomlKeys table, Rules rules) {
        Scope scope = scopeOf(table);
        readLimits(table, scope, rules);
        table.text("max-bundle-size", size -> rules.maxBundleSize(scope, Sizes.parse(size)));
        finish(table, "budget", "max-total-size", "max-growth", "max-bundle-size", "max-memory");
    }

    private static void readTextures(TomlKeys table, Rules rules) {
        TextureRule rule = new TextureRule(scopeOf(table));
        table.number("larger-than", rule::largerThan);
        table.texts("formats", globs -> rule.formats(globs.toArray(String[]::new)));
        table.texts("forbid-formats", globs -> rule.forbidFormats(globs.toArray(String[]::new)));
        table.text("mips", word -> rule.mips(mipsOf(word)));
        table.number("max-texture-size", rule::maxSize);
        ImportRule mistakes = readMistakes(table, Rule.OF_TEXTURES);
        finish(table, "textures", "formats", "forbid-formats", "mips", "max-texture-size", "forbid", "allow");
        rules.textures(rule).imports(mistakes);
    }

    private static ImportRule readMistakes(TomlKeys table, List<Rule> ofKind) {
        ImportRule rule = new ImportRule(scopeOf(table));
        table.number("larger-than", rule::largerThan);
        table.texts("forbid", globs -> globs.forEach(glob -> rule.forbid(matching(glob, ofKind))));
        table.texts("allow", globs -> globs.forEach(glob -> rule.allow(matching(glob, ofKind))));
        return rule;
    }

    private static List<Rule> matching(String glob, List<Rule> ofKind) {
        List<Rule> matches = ofKind.stream()
                .filter(rule -> Glob.of(glob.strip()).test(rule.toString()))
                .toList();
        if (matches.isEmpty()) {
            throw new UsageException("'" + glob + "' is none of this table's rules, which are " + ofKind);
        }
        return matches;
    }

    private static TextureRule.Mips mipsOf(String word) {
        return Stream.of(TextureRule.Mips.values())
                .filter(mips -> mips.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> new UsageException("it must be \"required\", \"forbidden\" or \"any\""));
    }

    private static Scope scopeOf(TomlKeys table) {
        List<Scope> scopes = new ArrayList<>();
        table.text("bundles", glob -> scopes.add(Scope.bundles(glob)));
        table.text("folder", glob -> scopes.add(Scope.folder(glob)));
        if (scopes.size() > 1) {
            throw table.mistake("a table takes bundles or folder, not both");
        }
        return scopes.isEmpty() ? Scope.ALL : scopes.get(0);
    }

    private static void finish(TomlKeys table, String name, String... limits) {
        table.finish(" in [[" + name + "]] (keys for the whole build go above the first table)");
        if (Stream.of(limits).noneMatch(table::has)) {
            throw table.mistake("[[" + name + "]] checks nothing; add one of " + String.join(", ", limits));
        }
    }
}
