package io.unbundle.analysis.variants;

import java.util.List;

/**
 * An entry for a ShaderVariantCollection that warms up a build's materials.
 *
 * @param shader the shader's name
 * @param passType the type of the pass
 * @param keywords the materials' keywords together with one combination of the engine's, sorted
 * @param materials how many materials need it
 * @param shipped whether all of them have it in the build; if not, a collection in the shader's bundle would keep it
 */
public record NeededVariant(String shader, PassType passType, List<String> keywords, int materials, boolean shipped) {}
