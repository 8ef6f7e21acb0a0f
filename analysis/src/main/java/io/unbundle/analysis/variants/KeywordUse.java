package io.unbundle.analysis.variants;

import io.unbundle.serialized.Asset;

/**
 * What a keyword costs in one shader.
 *
 * @param keyword the keyword
 * @param shader the shader
 * @param variants how many of its variants have the keyword
 * @param savedBytes the bytes of code that stripping it would save, before compression
 * @param downloadSaved an estimate of those bytes on disk: the same part of the shader's download as of its code
 */
public record KeywordUse(String keyword, Asset shader, int variants, long savedBytes, long downloadSaved) {}
