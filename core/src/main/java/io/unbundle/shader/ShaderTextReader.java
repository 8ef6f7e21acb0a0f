package io.unbundle.shader;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the variants of a 5.3 or 5.4 shader, whose ShaderLab text points into one blob for all platforms. */
final class ShaderTextReader {
    /** A pass opens a block, which tells it from the stencil operation of the same name. */
    private static final Pattern STATEMENT = Pattern.compile("(?m)^[ \\t]*+"
            + "(SubShader|Pass(?=\\s*+\\{)|UsePass|GrabPass|Name|Program|SubProgram|GpuProgramIndex|(?i:Fallback))\\b"
            + "[ \\t]*+(?:\"([^\"\\n]*+)\"|(\\d{1,9}))?|^[ \\t]*+Tags\\s*+\\{([^{}]*+)");

    private static final Pattern TAG = Pattern.compile("\"([^\"]*+)\"\\s*+=\\s*+\"([^\"]*+)\"");

    private static final Pattern TIER = Pattern.compile("hw_tier0([1-3])");

    private final Asset asset;
    private final List<Segment> blob;
    private final Map<String, BlobTable> tables = new LinkedHashMap<>();
    private final List<ShaderVariant> variants = new ArrayList<>();

    private final List<ShaderPass> passes = new ArrayList<>();
    private final Map<String, String> subShaderTags = new LinkedHashMap<>();
    private final Map<String, String> passTags = new LinkedHashMap<>();
    private final Set<String> passKeywords = new TreeSet<>();

    private final MemoryBudget budget;
    private int subShader = -1;
    private int pass = -1;
    private ShaderPass.Kind kind = ShaderPass.Kind.NORMAL;
    private String passName = "";
    private String fallback = "";
    private String stageLabel = "";
    private String platformLabel = "";

    private ShaderTextReader(Asset asset, Value shader) {
        this.asset = asset;
        budget = new MemoryBudget(asset.size(), asset.limits(), "its passes and variants");
        blob = List.of(new Segment(
                shader.get("m_SubProgramBlob").asSource(),
                shader.get("decompressedSize").asLong(),
                asset.limits()));
    }

    static ShaderTables read(Asset asset, Value shader) {
        ShaderTextReader reader = new ShaderTextReader(asset, shader);
        Matcher statement = STATEMENT.matcher(shader.get("m_Script").asString());
        while (statement.find()) {
            if (statement.group(4) != null) {
                reader.addTags(statement.group(4));
            } else {
                String argument = statement.group(2) != null ? statement.group(2) : statement.group(3);
                reader.accept(statement.group(1), argument == null ? "" : argument);
            }
        }
        reader.endPass();
        List<ShaderKeyword> keywords = reader.passes.stream()
                .flatMap(pass -> pass.keywords().stream())
                .distinct()
                .map(name -> new ShaderKeyword(name, ShaderKeyword.Scope.GLOBAL, false))
                .toList();
        return new ShaderTables(
                List.copyOf(reader.tables.values()), reader.variants, reader.passes, keywords, reader.fallback);
    }

    private void accept(String keyword, String argument) {
        switch (keyword) {
            case "SubShader" -> {
                endPass();
                subShader++;
                pass = -1;
                subShaderTags.clear();
            }
            case "Pass" -> startPass(ShaderPass.Kind.NORMAL, "");
            case "UsePass" -> startPass(ShaderPass.Kind.USE, argument);
            case "GrabPass" -> startPass(ShaderPass.Kind.GRAB, "");
            case "Name" -> passName = argument;
            case "Program" -> stageLabel = argument;
            case "SubProgram" -> platformLabel = argument;
            case "GpuProgramIndex" -> addVariant(argument);
            default -> fallback = argument;
        }
    }

    private void startPass(ShaderPass.Kind newKind, String name) {
        endPass();
        pass++;
        kind = newKind;
        passName = name;
    }

    private void endPass() {
        if (pass >= 0) {
            // Each pass repeats its subshader's tags, so a short text can multiply.
            budget.spendOnObjects(1L + subShaderTags.size());
            passes.add(new ShaderPass(
                    subShader, pass, passName, kind, passTags, subShaderTags, List.copyOf(passKeywords)));
        }
        passTags.clear();
        passKeywords.clear();
    }

    private void addTags(String text) {
        Matcher tag = TAG.matcher(text);
        while (tag.find()) {
            (pass < 0 ? subShaderTags : passTags).put(tag.group(1), tag.group(2));
        }
    }

    private void addVariant(String index) {
        Optional<ShaderStage> stage = Stream.of(ShaderStage.values())
                .filter(known -> known.program.equals(stageLabel))
                .findFirst();
        if (stage.isEmpty() || pass < 0 || !index.matches("\\d{1,9}")) {
            throw new CorruptDataException("its text has a program index outside a program");
        }
        BlobTable table = tables.computeIfAbsent(platformLabel.split(" ", -1)[0], this::newTable);
        Matcher tier = TIER.matcher(platformLabel);
        int entry = Integer.parseInt(index);
        List<String> keywords = new CodeEntry(table.entry(entry)).keywords();
        // Many variants may repeat the keywords of one program.
        budget.spendOnObjects(1L + keywords.size());
        passKeywords.addAll(keywords);
        variants.add(table.variant(
                new ShaderVariant.Place(subShader, pass, passName, stage.get()),
                tier.find() ? Integer.parseInt(tier.group(1)) - 1 : ShaderVariant.ALL_TIERS,
                keywords,
                entry,
                () -> new CodeEntry(table.entry(entry))
                        .parameters(table.platform)
                        .build()));
    }

    private BlobTable newTable(String platformName) {
        ShaderPlatform platform = ShaderPlatform.named(platformName)
                .orElseThrow(
                        () -> new UnsupportedFormatException("the shader platform " + platformName + " is unknown"));
        return new BlobTable(asset, platform, blob, false);
    }
}
