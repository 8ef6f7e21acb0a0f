package io.unbundle.shader;

import java.util.List;

/** What a shader was compiled to: a table of code for each platform, and the variants that point into them. */
record ShaderTables(
        List<CodeTable> tables,
        List<ShaderVariant> variants,
        List<ShaderPass> passes,
        List<ShaderKeyword> keywords,
        String fallback) {
    ShaderTables {
        tables = List.copyOf(tables);
        variants = List.copyOf(variants);
        passes = List.copyOf(passes);
        keywords = List.copyOf(keywords);
    }
}
