package io.unbundle.analysis.rules;

import io.unbundle.analysis.rules.TextureRule.Mips;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules about textures. */
final class TextureChecks {
    private record Scoped(TextureRule rule, Predicate<Asset> covers) {}

    private final Inspection inspection;
    private final List<Scoped> lastFirst = new ArrayList<>();

    TextureChecks(Inspection inspection, List<TextureRule> textureRules) {
        this.inspection = inspection;
        textureRules.forEach(rule -> lastFirst.add(0, new Scoped(rule, rule.scope.objectsIn(inspection))));
    }

    /** Reads a texture on any thread, and returns the step that judges it on the calling one. */
    Runnable read(Asset asset) {
        Texture texture = asset.as(Texture.TYPE);
        int side = Math.max(texture.width(), texture.height());
        // A dynamic font's texture is empty, and has a format that nobody chose.
        if (side == 0) {
            return () -> {};
        }
        String key = inspection.keyOf(asset, asset.name());
        String source = asset.file().source();
        String pixels = texture.width() + " by " + texture.height() + " pixels";
        List<TextureRule> own = lastFirst.stream()
                .filter(scoped -> side > scoped.rule.largerThan && scoped.covers.test(asset))
                .map(Scoped::rule)
                .toList();
        Map<Rule, String> faults = new EnumMap<>(Rule.class);
        own.stream()
                .filter(TextureRule::limitsFormats)
                .findFirst()
                .flatMap(rule -> rule.objectionTo(texture.formatName()))
                .ifPresent(objection -> faults.put(Rule.TEXTURE_FORMAT, objection + "; it has " + pixels));
        Mips mips = firstOf(own, rule -> rule.mips).orElse(Mips.ANY);
        if (mips == Mips.REQUIRED && texture.mipCount() == 1 && side > 1) {
            faults.put(Rule.TEXTURE_MIPS, "its " + pixels + " need mips");
        } else if (mips == Mips.FORBIDDEN && texture.mipCount() > 1) {
            faults.put(Rule.TEXTURE_MIPS, "its " + pixels + " must not have mips");
        }
        long most = firstOf(own, rule -> rule.maxSize).orElse(inspection.budgetOf(Rule.TEXTURE_SIZE));
        return () -> {
            inspection.budget(Rule.TEXTURE_SIZE, key, source, side, "pixels on its longer side", most);
            faults.forEach((rule, message) -> inspection.add(rule, key, source, message));
        };
    }

    private static <T> Optional<T> firstOf(List<TextureRule> rules, Function<TextureRule, @Nullable T> setting) {
        return rules.stream()
                .flatMap(rule -> Stream.ofNullable(setting.apply(rule)))
                .findFirst();
    }
}
