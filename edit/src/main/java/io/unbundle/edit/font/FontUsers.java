package io.unbundle.edit.font;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Attempt;
import io.unbundle.model.Font;
import io.unbundle.model.FontAsset;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.ondisk.Referrer;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Finds the scripts that matter when a Font gets another file. */
final class FontUsers {
    /** The font assets that draw from it. */
    final List<FontAsset> dynamic = new ArrayList<>();

    /** The static font assets of its family. They keep no reference to it. */
    final List<FontAsset> lookalikes = new ArrayList<>();

    /** The scripts that cannot be read, and whose bytes spell a reference to it. */
    final List<Asset> unread = new ArrayList<>();

    private final Asset font;
    private final List<String> families;

    FontUsers(Asset font) {
        this.font = font;
        families = font.as(Font.TYPE).familyNames();
    }

    /**
     * Adds those of a file.
     *
     * @param edited gives a font asset with the changes so far
     */
    void search(Referrer referrer, UnaryOperator<FontAsset> edited) {
        Set<Reference> references = referrer.referencesTo(font);
        for (Asset asset : referrer.file().assets()) {
            try {
                FontAsset.of(asset).map(edited).ifPresent(found -> add(found, references));
            } catch (UnbundleException unreadable) {
                if (!Referrer.spelledIn(asset, references).isEmpty()) {
                    unread.add(asset);
                }
            }
        }
    }

    private void add(FontAsset found, Set<Reference> references) {
        if (found.source().filter(references::contains).isPresent()) {
            dynamic.add(found);
        } else if (found.isStatic() && families.contains(found.familyName())) {
            lookalikes.add(found);
        }
    }

    /** A font asset is no component, as a UI Text is, and its class says what it is, where that can be found. */
    static boolean mayBeFontAsset(Asset script) {
        return Attempt.orElse(
                () -> !MonoBehaviour.isComponent(script)
                        && MonoScript.of(script)
                                .map(type -> type.name().contains("FontAsset"))
                                .orElse(true),
                true);
    }
}
