package io.unbundle.analysis.duplicates;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.model.Font;
import io.unbundle.model.Material;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Texture;
import io.unbundle.model.Texture2D;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells the textures of different fonts apart. A dynamic font draws its glyphs into its texture while the game runs, so
 * no other font can share it, however alike they are in the build.
 */
final class FontTextures {
    private static final Pattern ATLAS_NAME = Pattern.compile(".* Atlas( \\d+)?");

    private final ObjectGraph graph;
    private final Map<Integer, Long> identities = new HashMap<>();

    /** What was read of a font or texture, by its hash, so that its copies are not read too. */
    private final Map<Long, Boolean> dynamic = new HashMap<>();

    FontTextures(ObjectGraph graph) {
        this.graph = graph;
        Map<String, List<Integer>> ownedByName = new HashMap<>();
        List<Integer> others = new ArrayList<>();
        for (int texture : graph.indexesOf(asset -> asset.is(Texture2D.TYPE))) {
            OptionalInt font =
                    Arrays.stream(graph.referrers(texture)).filter(this::isFont).findFirst();
            if (font.isPresent()) {
                identities.put(texture, Digest.mix(graph.ownHash(font.getAsInt()), Digest.of(graph.name(texture))));
                ownedByName
                        .computeIfAbsent(graph.name(texture), name -> new ArrayList<>())
                        .add(texture);
            } else {
                others.add(texture);
            }
        }
        for (int texture : others) {
            identify(texture, ownedByName.getOrDefault(graph.name(texture), List.of()));
        }
    }

    /** Returns a hash of the fonts whose texture an object is, or a material draws; 0 if there are none. */
    long identityOf(int object) {
        long identity = identities.getOrDefault(object, 0L);
        if (graph.asset(object).is(Material.TYPE)) {
            for (int link : graph.links(object)) {
                identity = identities.containsKey(link) ? Digest.mix(identity, identities.get(link)) : identity;
            }
        }
        return identity;
    }

    /**
     * A material pulls a font's texture into its bundle without the font. Such a copy has the name of the font's own,
     * and in the built-in pipeline its path id too. If the font is in none of the files, the name is all there is.
     */
    private void identify(int texture, List<Integer> namesakes) {
        Asset copy = graph.asset(texture);
        List<Integer> sameId = namesakes.stream()
                .filter(other -> copy.hasLastingId() && graph.asset(other).pathId() == copy.pathId())
                .toList();
        List<Long> fonts = (sameId.isEmpty() ? namesakes : sameId)
                .stream()
                        .map(other -> identities.getOrDefault(other, 0L))
                        .distinct()
                        .toList();
        String name = graph.name(texture);
        if (fonts.size() == 1) {
            identities.put(texture, fonts.get(0));
        } else if (ATLAS_NAME.matcher(name).matches()
                && isDynamic(texture, asset -> Texture.peek(asset).isReadable())) {
            identities.put(texture, Digest.of(name));
        }
    }

    /**
     * A Font's texture is a part of its file. The font assets of TextMeshPro and UI Toolkit say how theirs is filled.
     */
    private boolean isFont(int object) {
        Asset asset = graph.asset(object);
        return asset.is(Font.TYPE)
                || (asset.is(MonoBehaviour.TYPE)
                        && isDynamic(
                                object,
                                font -> font.peek("m_AtlasPopulationMode")
                                        .filter(mode -> mode.kind() == Value.Kind.INTEGER && mode.asBoolean())
                                        .isPresent()));
    }

    private boolean isDynamic(int object, Predicate<Asset> test) {
        Asset asset = graph.asset(object);
        return graph.isRead(object)
                && dynamic.computeIfAbsent(
                        graph.ownHash(object),
                        hash -> graph.build()
                                .attempt(asset, () -> test.test(asset))
                                .orElse(false));
    }
}
