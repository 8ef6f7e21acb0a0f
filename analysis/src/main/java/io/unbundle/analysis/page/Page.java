package io.unbundle.analysis.page;

import io.unbundle.analysis.internal.PackedText;
import io.unbundle.internal.Sha256;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The HTML that holds the front end. It has nothing from a build, and its policy lets only its own scripts and style
 * sheet run, by their hashes.
 *
 * @param html the page, which may be followed by a block of data
 * @param policy its content security policy
 */
public record Page(String html, String policy) {
    private static final String SHARED = "shared/";

    /** Returns the page that needs nothing but the data that follows it. */
    public static Page offline() {
        return of(Linker.link(SHARED + "report.js", Page::shared), "", "{}", false);
    }

    /** Returns a page that asks its server, from {@code viewer.js}, {@code imports.json} and some style sheets. */
    public static Page served(Function<String, @Nullable InputStream> files, List<String> sheets) {
        UnaryOperator<String> sources = name -> name.startsWith(SHARED) ? shared(name) : PackedText.text(files, name);
        String style = sheets.stream().map(sources).collect(Collectors.joining());
        return of(Linker.link("viewer.js", sources), style, sources.apply("imports.json"), true);
    }

    private static String shared(String name) {
        return text("web/" + name.substring(SHARED.length()));
    }

    private static Page of(String ownScript, String ownStyle, String imports, boolean isServed) {
        String style = text("web/page.css") + text("web/findings.css") + ownStyle;
        String library =
                (text("preact/preact.umd.js") + text("preact/hooks.umd.js")).replaceAll("//# sourceMappingURL=.*", "");
        String script =
                "/*! Preact\n" + text("preact/LICENSE") + "*/\n" + library + "\n;(() => {\n" + ownScript + "})();";
        String policy = "default-src 'none'; base-uri 'none'; style-src " + hashOf(style) + "; script-src "
                + hashOf(imports) + " " + hashOf(script)
                + (isServed
                        ? " 'self'; form-action 'self'; img-src 'self' blob: data:; media-src blob:; connect-src 'self' blob:"
                        : "; form-action 'none'; img-src data:");
        String html = text("web/page.html")
                .replace("{{policy}}", policy)
                .replace("{{style}}", style)
                .replace("{{imports}}", imports)
                .replace("{{script}}", script);
        return new Page(html, policy);
    }

    private static String text(String name) {
        return PackedText.text(Page.class, name);
    }

    private static String hashOf(String source) {
        byte[] hash = Sha256.start().digest(source.getBytes(StandardCharsets.UTF_8));
        return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
    }
}
