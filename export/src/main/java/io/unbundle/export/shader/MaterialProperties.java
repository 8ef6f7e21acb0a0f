package io.unbundle.export.shader;

import io.unbundle.model.ShaderProperty;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spells the lines of a shader's Properties block. */
final class MaterialProperties {
    private static final List<String> TEXTURE_TYPES = LabText.words("None Any 2D 3D Cube 2DArray CubeArray");

    private MaterialProperties() {}

    static String spell(ShaderProperty property, List<String> drawers, String label) {
        StringBuilder line = new StringBuilder();
        Stream.concat(drawers.stream(), property.flags().stream()).forEach(text -> line.append("[" + text + "] "));
        return line + property.name() + " (" + label + ", " + typeAndDefault(property);
    }

    private static String typeAndDefault(ShaderProperty property) {
        return switch (property.type()) {
            case 0 -> "Color) = (" + numbers(property, 0, 4) + ")";
            case 1 -> "Vector) = (" + numbers(property, 0, 4) + ")";
            case 2 -> "Float) = " + numbers(property, 0, 1);
            case 3 -> "Range(" + numbers(property, 1, 3) + ")) = " + numbers(property, 0, 1);
            case 4 ->
                LabText.named(property.textureDimension(), TEXTURE_TYPES) + ") = "
                        + LabText.quote(property.defaultTexture()) + " {}";
            case 5 -> "Integer) = " + numbers(property, 0, 1);
            default -> "Type" + property.type() + ") = (" + numbers(property, 0, 4) + ")";
        };
    }

    private static String numbers(ShaderProperty property, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> LabText.number(property.defaultNumber(i)))
                .collect(Collectors.joining(", "));
    }
}
