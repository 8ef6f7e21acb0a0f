package io.unbundle.export.extract;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import io.unbundle.Build;
import io.unbundle.export.json.ValueJson;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Writes objects as indented JSON in which each reference names its target. Safe to share between threads. */
final class ResolvedJson {
    private static final DefaultPrettyPrinter LAYOUT = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));

    private final Build build;

    /** A shader's name lies behind all its passes, and many materials ask for it. */
    private final Map<Asset, String> shaderNames = new ConcurrentHashMap<>();

    ResolvedJson(Build build) {
        this.build = build;
    }

    Conversion convert(Asset asset) {
        return Conversion.of(fileOf(asset, asset.read()));
    }

    AssetFile fileOf(Asset asset, Value value) {
        return new PlannedFile("json", out -> write(value, asset.file(), out));
    }

    private void write(Value value, SerializedFile file, OutputStream out) throws IOException {
        ValueJson writer = new ValueJson() {
            @Override
            protected void describeReference(Value reference, JsonGenerator json) throws IOException {
                describe(reference.asReference(), file, json);
            }
        };
        try (JsonGenerator json = ValueJson.generator(out)) {
            writer.write(value, json.setPrettyPrinter(LAYOUT.createInstance()));
            json.writeRaw('\n');
        }
    }

    private void describe(Reference reference, SerializedFile file, JsonGenerator json) throws IOException {
        if (reference.isNull()) {
            return;
        }
        Optional<External> external = file.external(reference.fileId());
        if (external.isPresent()) {
            json.writeStringField("file", external.get().name());
        }
        Optional<Asset> found = file.resolve(reference);
        if (found.isEmpty()) {
            json.writeBooleanField("missing", true);
            return;
        }
        Asset target = found.get();
        String name = target.is(Shader.TYPE) ? shaderNames.computeIfAbsent(target, Asset::name) : target.name();
        json.writeStringField("type", target.type());
        writeUnlessEmpty("name", name, json);
        writeUnlessEmpty("gameObject", name.isEmpty() ? gameObjectName(target) : "", json);
        writeUnlessEmpty("container", target.container(), json);
    }

    /** A component has no name of its own. */
    private String gameObjectName(Asset target) {
        Optional<String> name = build.attempt(
                target, () -> GameObject.of(target).map(GameObject::name).orElse(""));
        return name.orElse("");
    }

    private static void writeUnlessEmpty(String field, String text, JsonGenerator json) throws IOException {
        if (!text.isEmpty()) {
            json.writeStringField(field, text);
        }
    }
}
