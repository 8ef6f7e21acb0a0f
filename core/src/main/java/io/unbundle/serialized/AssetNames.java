package io.unbundle.serialized;

import io.unbundle.guard.CopyCost;
import io.unbundle.internal.ClassNames;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds an object's name with as few of its bytes as its class allows. */
final class AssetNames {

    /** All that is known of a named class without a layout. */
    private static final TypeTree NAMED_OBJECT =
            TypeTree.of(TypeNode.struct("NamedObject", "Base", List.of(TypeNode.string("m_Name"))));

    private AssetNames() {}

    static String of(Asset asset, Optional<TypeTree> layout) {
        if (layout.isEmpty() && !ClassNames.startsWithName(asset.classId())) {
            return "";
        }
        TypeTree tree = layout.orElse(NAMED_OBJECT);
        String ownName = asset.classId() == ClassNames.SHADER ? shaderName(asset, tree) : "";
        return ownName.isEmpty() ? text(asset, tree, "m_Name") : ownName;
    }

    private static String shaderName(Asset asset, TypeTree tree) {
        String parsed = text(asset, tree, "m_ParsedForm", "m_Name");
        if (!parsed.isEmpty()) {
            return parsed;
        }
        // Before 5.5 a shader is ShaderLab text.
        Matcher header = Pattern.compile("Shader\\s+\"([^\"\\n]*)\"")
                .matcher(string(asset, tree, "m_Script").map(Value::asString).orElse(""));
        return header.find() ? header.group(1) : "";
    }

    private static String text(Asset asset, TypeTree tree, String... path) {
        return string(asset, tree, path)
                .map(field -> CopyCost.check(field, asset.limits()).asString())
                .orElse("");
    }

    private static Optional<Value> string(Asset asset, TypeTree tree, String... path) {
        return tree.peek(asset.bytes(), asset, path).filter(field -> field.kind() == Value.Kind.STRING);
    }
}
