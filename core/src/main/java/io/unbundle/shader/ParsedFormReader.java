package io.unbundle.shader;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists the variants of a shader from 5.5 on. It tests for fields, not for releases, as changes were backported. */
final class ParsedFormReader {
    private static final int RAY_TRACING_TYPE = 31;
    private static final int PS5_NGGC_TYPE = 32;
    private static final int PS5_NGGC_PLATFORM = 24;

    private final List<BlobTable> tables = new ArrayList<>();
    private final Map<Integer, BlobTable> tableByProgramType = new HashMap<>();
    private final List<ShaderVariant> variants = new ArrayList<>();
    private final List<ShaderPass> passes = new ArrayList<>();
    private final KeywordTable keywords;
    private final MemoryBudget budget;

    private ParsedFormReader(Value form, MemoryBudget budget) {
        this.budget = budget;
        keywords = new KeywordTable(form, budget);
    }

    static ShaderTables read(Asset asset, Value shader) {
        Value form = shader.get("m_ParsedForm");
        ParsedFormReader reader =
                new ParsedFormReader(form, new MemoryBudget(asset.size(), asset.limits(), "its passes and variants"));
        reader.readTables(asset, shader);
        reader.readSubShaders(form.get("m_SubShaders"));
        return new ShaderTables(
                List.copyOf(reader.tables),
                reader.variants,
                reader.passes,
                reader.keywords.declared(),
                form.get("m_FallbackName").asString());
    }

    private void readTables(Asset asset, Value shader) {
        ByteSource blob = shader.get("compressedBlob").asSource();
        Value platforms = shader.get("platforms");
        long total = 0;
        for (int i = 0; i < platforms.size(); i++) {
            Value offsets = shader.get("offsets").get(i);
            Value lengths = shader.get("compressedLengths").get(i);
            Value sizes = shader.get("decompressedLengths").get(i);
            // From 2019.3 a platform has a list of segments in place of one.
            boolean nested = offsets.kind() == Value.Kind.ARRAY;
            List<Segment> segments = new ArrayList<>();
            for (int j = 0; j < (nested ? offsets.size() : 1); j++) {
                ByteSource block = blob.slice(number(offsets, j), number(lengths, j));
                segments.add(new Segment(block, number(sizes, j), asset.limits()));
                // Segments that share their bytes could otherwise ask for any amount of decoding.
                total += number(sizes, j);
                asset.limits().checkExpansion(blob.size(), total);
            }
            tables.add(new BlobTable(asset, new ShaderPlatform(platforms.get(i).asInt()), segments, nested));
        }
    }

    private static long number(Value numberOrList, int index) {
        return (numberOrList.kind() == Value.Kind.ARRAY ? numberOrList.get(index) : numberOrList).asLong();
    }

    private void readSubShaders(Value subShaders) {
        for (int subShader = 0; subShader < subShaders.size(); subShader++) {
            Value stored = subShaders.get(subShader).get("m_Passes");
            Map<String, String> subShaderTags = tagsOf(subShaders.get(subShader));
            // Each pass repeats its subshader's tags.
            budget.spendOnObjects(stored.size() * (1L + subShaderTags.size()));
            for (int index = 0; index < stored.size(); index++) {
                Value pass = stored.get(index);
                keywords.startPass(pass);
                readPass(pass, subShader, index);
                passes.add(describe(pass, subShader, index, subShaderTags));
            }
        }
    }

    private ShaderPass describe(Value pass, int subShader, int index, Map<String, String> subShaderTags) {
        ShaderPass.Kind kind = switch (pass.get("m_Type").asInt()) {
            case 1 -> ShaderPass.Kind.USE;
            case 2 -> ShaderPass.Kind.GRAB;
            default -> ShaderPass.Kind.NORMAL;
        };
        Value name = switch (kind) {
            case USE -> pass.get("m_UseName");
            case GRAB -> pass.get("m_TextureName");
            case NORMAL -> pass.get("m_State").get("m_Name");
        };
        Map<String, String> tags = tagsOf(pass.get("m_State"));
        tags.putAll(tagsOf(pass));
        return new ShaderPass(subShader, index, name.asString(), kind, tags, subShaderTags, keywords.ofPass());
    }

    private static Map<String, String> tagsOf(Value owner) {
        return owner.get("m_Tags").get("tags").asMap(Value::asString, Value::asString);
    }

    private void readPass(Value pass, int subShader, int index) {
        String name = pass.get("m_State").get("m_Name").asString();
        for (ShaderStage stage : ShaderStage.values()) {
            if (pass.has(stage.field)) {
                Value program = pass.get(stage.field);
                keywords.declare(program);
                ShaderVariant.Place place = new ShaderVariant.Place(subShader, index, name, stage);
                readStage(program, place, new ParameterFields(pass, program));
            }
        }
    }

    private void readStage(Value program, ShaderVariant.Place place, ParameterFields parameters) {
        for (Value record : program.get("m_SubPrograms")) {
            BlobTable table = tableOf(record);
            int tier = record.get("m_ShaderHardwareTier").asInt();
            add(
                    table,
                    place,
                    tier,
                    record,
                    parameters.afterCode(record.get("m_BlobIndex").asInt(), table));
        }
        List<Value> tiers = program.elementsOf("m_PlayerSubPrograms");
        for (int tier = 0; tier < tiers.size(); tier++) {
            Value records = tiers.get(tier);
            for (int position = 0; position < records.size(); position++) {
                Value record = records.get(position);
                BlobTable table = tableOf(record);
                add(table, place, tier, record, parameters.inEntry(tier, position, table));
            }
        }
    }

    private void add(BlobTable table, ShaderVariant.Place place, int tier, Value record, StoredParameters parameters) {
        budget.spendOnObjects(1);
        variants.add(table.variant(
                place, tier, keywords.of(record), record.get("m_BlobIndex").asInt(), parameters));
    }

    private BlobTable tableOf(Value record) {
        return tableByProgramType.computeIfAbsent(record.get("m_GpuProgramType").asInt(), this::tableFor);
    }

    /** Records name no platform. It follows from the program type, or else from there being only one that can fit. */
    private BlobTable tableFor(int programType) {
        List<BlobTable> fitting = tables.stream()
                .filter(table -> fits(table.platform, programType))
                .toList();
        if (fitting.isEmpty() && programType == RAY_TRACING_TYPE) {
            fitting = tables.stream()
                    .filter(table -> tables.size() == 1 || table.platform.id() == ShaderPlatform.D3D11.id())
                    .toList();
        }
        if (fitting.size() != 1) {
            throw new UnsupportedFormatException(
                    "its programs of type " + programType + " fit " + fitting.size() + " of its platforms "
                            + tables.stream().map(table -> table.platform).toList());
        }
        return fitting.get(0);
    }

    private static boolean fits(ShaderPlatform platform, int programType) {
        return ShaderPlatform.ofProgramType(programType)
                .map(owner -> owner.id() == platform.id())
                .orElse(!platform.hasOwnProgramTypes()
                        && (programType == PS5_NGGC_TYPE) == (platform.id() == PS5_NGGC_PLATFORM));
    }
}
