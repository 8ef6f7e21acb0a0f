package io.unbundle.export.mesh;

import io.unbundle.model.BuiltInObjects;
import io.unbundle.model.ClassIds;
import io.unbundle.model.ShaderProperty;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a material's shader says about it.
 *
 * @param name empty if it is not known
 * @param properties the names that it declares; none if the build lacks it, or is from before Unity 5.5
 * @param renderType that tag of its first subshader; empty in the same cases
 */
record ShaderFacts(String name, Set<String> properties, String renderType) {
    static ShaderFacts of(Asset shader) {
        Set<String> properties =
                ShaderProperty.allOf(shader).stream().map(ShaderProperty::name).collect(Collectors.toSet());
        return new ShaderFacts(shader.name(), properties, renderTypeOf(shader));
    }

    private static String renderTypeOf(Asset shader) {
        return shader.peek("m_ParsedForm", "m_SubShaders").stream()
                .flatMap(Value::stream)
                .limit(1)
                .flatMap(subShader -> subShader.at("m_Tags.tags").stream())
                .filter(tag -> tag.get(0).asString().equalsIgnoreCase("RenderType"))
                .map(tag -> tag.get(1).asString())
                .findFirst()
                .orElse("");
    }

    /** A bundle names Unity's own shaders by path id, without holding them. */
    static ShaderFacts ofMissing(Asset material, Reference shader) {
        String name = material.file()
                .external(shader.fileId())
                .filter(External::isBuiltIn)
                .flatMap(file -> BuiltInObjects.nameOf(ClassIds.SHADER, shader.pathId()))
                .orElse("");
        return new ShaderFacts(name, Set.of(), "");
    }

    /** Tells whether it has the name of one of the built-in pipeline's shaders. */
    boolean isBuiltIn() {
        return BuiltInObjects.has(ClassIds.SHADER, name);
    }

    /** Tells whether a material's tags may be meant for it, and not left over from an earlier shader. */
    boolean letsMaterialsBlend() {
        return properties.isEmpty()
                ? !isBuiltIn() || name.contains("Standard")
                : properties.contains("_SrcBlend") || properties.contains("_Surface");
    }

    /** Leaves out of a material's properties those that it kept from other shaders. */
    <T> Map<String, T> declaredAmong(Map<String, T> saved) {
        Map<String, T> declared = new LinkedHashMap<>(saved);
        declared.keySet().removeIf(property -> !properties.isEmpty() && !properties.contains(property));
        return declared;
    }
}
