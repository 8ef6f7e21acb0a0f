package io.unbundle.testdata;

import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.typetree.UnityVersion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a compiled shader in the form that its file's release stores, from 5.3 on. */
public final class ShaderFixture {
    private static final int ALL_TIERS = 3;

    private final String name;
    private final List<SubShader> subShaders = new ArrayList<>();
    private final List<String> keywordNames = new ArrayList<>();
    private final Set<String> local = new HashSet<>();
    private final Set<String> dynamic = new HashSet<>();
    private String fallback = "";

    /** Each platform's programs, in the order of its table. */
    private final Map<Integer, List<Program>> tables = new TreeMap<>();

    private record SubShader(List<Map<String, Object>> tags, List<Pass> passes) {}

    private record Pass(
            String name,
            ShaderPass.Kind kind,
            List<Map<String, Object>> tags,
            Set<String> keywords,
            List<Program> programs) {}

    private record Program(
            int type,
            ShaderStage stage,
            List<String> keywords,
            ByteSource code,
            int entry,
            ShaderPlatform platform,
            ShaderBlob.Bound bound) {}

    /** Starts a shader without passes. */
    public ShaderFixture(String name) {
        this.name = name;
        subShaders.add(new SubShader(new ArrayList<>(), new ArrayList<>()));
    }

    /** Starts a further subshader. */
    public ShaderFixture subShader() {
        subShaders.add(new SubShader(new ArrayList<>(), new ArrayList<>()));
        return this;
    }

    /** Starts a pass, which the following variants belong to. */
    public ShaderFixture pass(String passName) {
        return pass(passName, ShaderPass.Kind.NORMAL);
    }

    /** Starts a pass of any kind. */
    public ShaderFixture pass(String passName, ShaderPass.Kind kind) {
        last(subShaders)
                .passes
                .add(new Pass(passName, kind, new ArrayList<>(), new LinkedHashSet<>(), new ArrayList<>()));
        return this;
    }

    /** Tags the current pass or, before its first pass, the current subshader. */
    public ShaderFixture tag(String tagName, String value) {
        SubShader subShader = last(subShaders);
        (subShader.passes.isEmpty() ? subShader.tags : last(subShader.passes).tags).add(Fields.pair(tagName, value));
        return this;
    }

    /** Names the fallback shader. */
    public ShaderFixture fallback(String shaderName) {
        fallback = shaderName;
        return this;
    }

    /** Declares keywords that no variant needs to have, in the shader and in its current pass if it has one. */
    public ShaderFixture declare(String... keywords) {
        Stream.of(keywords).filter(keyword -> !keywordNames.contains(keyword)).forEach(keywordNames::add);
        if (!last(subShaders).passes.isEmpty()) {
            last(last(subShaders).passes).keywords.addAll(List.of(keywords));
        }
        return this;
    }

    /** Declares keywords as local, which releases from 2019.1 record. */
    public ShaderFixture local(String... keywords) {
        local.addAll(List.of(keywords));
        return declare(keywords);
    }

    /** Declares keywords as dynamic branches, which releases from 2021.2 record. */
    public ShaderFixture dynamic(String... keywords) {
        dynamic.addAll(List.of(keywords));
        return declare(keywords);
    }

    /** Adds a variant that differs from the last one only in its keywords, and shares its stored entry. */
    public ShaderFixture sharedVariant(List<String> keywords) {
        List<Program> programs = last(last(subShaders).passes).programs;
        Program same = last(programs);
        programs.add(new Program(same.type, same.stage, keywords, same.code, same.entry, same.platform, same.bound));
        return declare(keywords.toArray(String[]::new));
    }

    /** Adds a vertex or fragment variant for Direct3D 9 or 11, GLES 3, Metal or Vulkan. */
    public ShaderFixture variant(ShaderPlatform platform, ShaderStage stage, List<String> keywords, byte[] code) {
        boolean vertex = stage == ShaderStage.VERTEX;
        int type = switch (platform.name()) {
            case "d3d9" -> vertex ? 9 : 11;
            case "d3d11" -> vertex ? 15 : 17;
            case "gles3" -> 4;
            case "metal" -> vertex ? 23 : 24;
            case "vulkan" -> 25;
            default -> throw new IllegalArgumentException("no program type for " + platform);
        };
        List<Program> table = tables.computeIfAbsent(platform.id(), id -> new ArrayList<>());
        ShaderBlob.Bound bound = new ShaderBlob.Bound(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Program program = new Program(type, stage, keywords, ByteSource.of(code), table.size(), platform, bound);
        table.add(program);
        last(last(subShaders).passes).programs.add(program);
        return declare(keywords.toArray(String[]::new));
    }

    /** Has the last variant bind {@code float4} constants, which fill {@code $Globals} in slot 0, and textures from slot 1. */
    public ShaderFixture binding(List<String> constants, List<String> textures) {
        ShaderBlob.Bound bound = last(last(last(subShaders).passes).programs).bound;
        bound.constants().addAll(constants);
        bound.textures().addAll(textures);
        return this;
    }

    /** Has the last variant take channels of a mesh, by their numbers. */
    public ShaderFixture channels(Integer... numbers) {
        last(last(last(subShaders).passes).programs).bound.channels().addAll(List.of(numbers));
        return this;
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    /** Adds the shader to a file. */
    public Handle addTo(FileFixture file) {
        UnityVersion release = file.engine().version();
        if (!release.isAtLeast(5, 5, 0)) {
            return file.add("Shader", textForm(release));
        }
        boolean segmented = ShaderBlob.hasSegments(release);
        ByteWriter blob = new ByteWriter();
        List<Object> offsets = new ArrayList<>();
        List<Object> lengths = new ArrayList<>();
        List<Object> sizes = new ArrayList<>();
        for (List<Program> table : tables.values()) {
            byte[] segment = segmentOf(table, release);
            byte[] block = Lz4.encodeHigh(segment, 9);
            offsets.add(segmented ? List.of(blob.size()) : blob.size());
            lengths.add(segmented ? List.of(block.length) : block.length);
            sizes.add(segmented ? List.of(segment.length) : segment.length);
            blob.bytes(block);
        }
        Map<String, Object> form = formOf(release);
        Map<String, Object> fields = Fields.of("m_ParsedForm", form, "platforms", List.copyOf(tables.keySet()));
        fields.putAll(Fields.of("offsets", offsets, "compressedLengths", lengths, "decompressedLengths", sizes));
        fields.put("compressedBlob", blob.toByteArray());
        return file.add("Shader", fields);
    }

    private Map<String, Object> textForm(UnityVersion release) {
        ShaderBlob blob = new ShaderBlob(release);
        StringBuilder text = new StringBuilder("Shader \"" + name + "\" {\n");
        for (SubShader subShader : subShaders) {
            text.append("SubShader {\n").append(tagLine(subShader.tags));
            for (Pass pass : subShader.passes) {
                if (pass.kind == ShaderPass.Kind.USE) {
                    text.append(" UsePass \"" + pass.name + "\"\n");
                    continue;
                }
                text.append(
                        pass.kind == ShaderPass.Kind.GRAB
                                ? " GrabPass {\n"
                                : " Pass {\n  Name \"" + pass.name + "\"\n");
                text.append(tagLine(pass.tags)).append("  Stencil {\n   Pass Replace\n  }\n");
                for (Program program : pass.programs) {
                    text.append(
                            "Program \"" + (program.stage == ShaderStage.VERTEX ? "vp" : "fp") + "\" {\nSubProgram \""
                                    + program.platform + " \" {\nGpuProgramIndex " + add(program, blob) + "\n}\n}\n");
                }
                text.append(" }\n");
            }
            text.append("}\n");
        }
        text.append(fallback.isEmpty() ? "}" : "Fallback \"" + fallback + "\"\n}");
        byte[] segment = blob.toSegment();
        byte[] block = Lz4.encode(segment);
        return Fields.of("m_Script", text.toString(), "decompressedSize", segment.length, "m_SubProgramBlob", block);
    }

    private static String tagLine(List<Map<String, Object>> tags) {
        return tags.stream()
                .map(tag -> "\"" + tag.get("first") + "\"=\"" + tag.get("second") + "\" ")
                .collect(Collectors.joining("", " Tags { ", "}\n"));
    }

    private Map<String, Object> formOf(UnityVersion release) {
        List<Object> stored = new ArrayList<>();
        for (SubShader subShader : subShaders) {
            List<?> passes = subShader.passes.stream()
                    .map(pass -> fieldsOf(pass, release))
                    .toList();
            stored.add(Fields.of("m_Passes", passes, "m_Tags", Fields.of("tags", subShader.tags)));
        }
        Map<String, Object> form = Fields.of("m_Name", name, "m_SubShaders", stored, "m_FallbackName", fallback);
        if (release.isAtLeast(2021, 2, 0)) {
            ByteWriter flags = new ByteWriter();
            keywordNames.forEach(
                    keyword -> flags.u8((local.contains(keyword) ? 1 : 0) | (dynamic.contains(keyword) ? 2 : 0)));
            form.putAll(Fields.of("m_KeywordNames", keywordNames, "m_KeywordFlags", flags.toByteArray()));
        }
        return form;
    }

    private List<Integer> indicesOf(Collection<String> keywords, Predicate<String> wanted) {
        return keywords.stream().filter(wanted).map(keywordNames::indexOf).toList();
    }

    /** Lists a pass's keywords, unless its variants show them all. */
    private List<Integer> maskOf(Pass pass) {
        long used = pass.programs.stream()
                .flatMap(program -> program.keywords.stream())
                .distinct()
                .count();
        return used == pass.keywords.size() ? List.of() : indicesOf(pass.keywords, keyword -> true);
    }

    private Map<String, Object> fieldsOf(Pass pass, UnityVersion release) {
        Map<String, Object> fields = switch (pass.kind) {
            case NORMAL -> Fields.of("m_State", Fields.of("m_Name", pass.name, "m_Tags", Fields.of("tags", pass.tags)));
            case USE -> Fields.of("m_Type", 1, "m_UseName", pass.name);
            case GRAB -> Fields.of("m_Type", 2, "m_TextureName", pass.name);
        };
        if (release.isAtLeast(2021, 2, 0) && !release.isAtLeast(2022, 1, 0)) {
            fields.put("m_SerializedKeywordStateMask", maskOf(pass));
        }
        if (!release.isAtLeast(2021, 2, 0)) {
            fields.put(
                    "m_NameIndices",
                    IntStream.range(0, keywordNames.size())
                            .mapToObj(index -> Fields.pair(keywordNames.get(index), index))
                            .toList());
        }
        fields.put("progVertex", stageOf(pass, ShaderStage.VERTEX, release));
        fields.put("progFragment", stageOf(pass, ShaderStage.FRAGMENT, release));
        return fields;
    }

    private Map<String, Object> stageOf(Pass pass, ShaderStage stage, UnityVersion release) {
        boolean forPlayer = ShaderBlob.hasParameterEntries(release);
        List<Object> records = new ArrayList<>();
        for (Program program : pass.programs) {
            Map<String, Object> record = Fields.of("m_BlobIndex", program.entry, "m_GpuProgramType", program.type);
            if (ShaderBlob.splitsKeywords(release)) {
                record.put("m_GlobalKeywordIndices", indicesOf(program.keywords, Predicate.not(local::contains)));
                record.put("m_LocalKeywordIndices", indicesOf(program.keywords, local::contains));
            } else {
                record.put("m_KeywordIndices", indicesOf(program.keywords, keyword -> true));
            }
            if (!forPlayer) {
                record.put("m_ShaderHardwareTier", ALL_TIERS);
            }
            if (program.stage == stage) {
                records.add(record);
            }
        }
        Map<String, Object> fields = forPlayer
                ? Fields.of("m_PlayerSubPrograms", List.of(List.of(), List.of(), List.of(), records))
                : Fields.of("m_SubPrograms", records);
        if (forPlayer && bindsAnything()) {
            List<Integer> entries = pass.programs.stream()
                    .filter(program -> program.stage == stage)
                    .map(program -> tables.getOrDefault(program.platform.id(), List.of())
                                    .size()
                            + program.entry)
                    .toList();
            fields.put("m_ParameterBlobIndices", List.of(List.of(), List.of(), List.of(), entries));
        }
        if (release.isAtLeast(2022, 1, 0)) {
            fields.put("m_SerializedKeywordStateMask", maskOf(pass));
        }
        return fields;
    }

    private boolean bindsAnything() {
        return tables.values().stream().flatMap(List::stream).anyMatch(program -> !program.bound.isEmpty());
    }

    private byte[] segmentOf(List<Program> table, UnityVersion release) {
        ShaderBlob blob = new ShaderBlob(release);
        table.forEach(program -> add(program, blob));
        if (ShaderBlob.hasParameterEntries(release) && bindsAnything()) {
            table.forEach(program -> blob.addParameters(program.bound));
        }
        return blob.toSegment();
    }

    private static int add(Program program, ShaderBlob blob) {
        return blob.addCode(program.type, program.keywords, program.code.readAll(Limits.DEFAULT), program.bound);
    }
}
