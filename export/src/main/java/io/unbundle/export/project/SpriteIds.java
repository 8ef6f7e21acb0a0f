package io.unbundle.export.project;

import io.unbundle.error.CorruptDataException;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads the file ids of a sprite sheet's sprites from its {@code .meta} file, so that references to them fit. */
final class SpriteIds {
    private SpriteIds() {}

    /** Returns the ids by name. There are none for other files, and for a sheet with one sprite. */
    static Map<String, Long> in(UnityProject project, ProjectAsset asset) {
        Map<String, Long> ids = new HashMap<>();
        String meta = AssetKinds.fits("Sprite", asset.path()) ? project.textOf(asset, ".meta") : "";
        if (meta.contains("spriteMode: 2")) {
            try {
                Node importer =
                        field(new Yaml(CollectionFile.options()).compose(new StringReader(meta)), "TextureImporter");
                CollectionFile.pairs(field(importer, "fileIDToRecycleName"))
                        .forEach(pair -> put(pair.getValueNode(), pair.getKeyNode(), ids));
                for (Node entry : items(field(importer, "internalIDToNameTable"))) {
                    put(field(entry, "second"), field(field(entry, "first"), "213"), ids);
                }
                for (Node sprite : items(field(field(importer, "spriteSheet"), "sprites"))) {
                    put(field(sprite, "name"), field(sprite, "internalID"), ids);
                }
            } catch (YAMLException e) {
                throw new CorruptDataException("it is no YAML: " + e.getMessage(), e).at(asset.path() + ".meta");
            }
        }
        return ids;
    }

    private static void put(@Nullable Node name, @Nullable Node id, Map<String, Long> ids) {
        if (name instanceof ScalarNode text
                && id instanceof ScalarNode number
                && number.getValue().matches("-?[1-9]\\d{0,18}")) {
            ids.put(text.getValue(), new BigInteger(number.getValue()).longValue());
        }
    }

    private static @Nullable Node field(@Nullable Node node, String name) {
        return CollectionFile.fields(node, name).stream().findFirst().orElse(null);
    }

    private static List<Node> items(@Nullable Node node) {
        return node instanceof SequenceNode list ? list.getValue() : List.of();
    }
}
