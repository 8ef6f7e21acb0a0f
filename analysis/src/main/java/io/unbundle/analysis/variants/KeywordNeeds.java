package io.unbundle.analysis.variants;

import java.util.Set;

/**
 * What a material or collection asks of a shader.
 *
 * @param own its keywords, without the engine's
 * @param compiledFor whether Unity knew of it when it chose the shader's variants
 * @param shader the shader
 */
record KeywordNeeds(Set<String> own, boolean compiledFor, ShippedShader shader) {}
