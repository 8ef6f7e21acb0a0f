package io.unbundle.export.shader;

import io.unbundle.export.shader.ProgramFiles.Content;
import io.unbundle.shader.ShaderParameters;
import io.unbundle.shader.ShaderVariant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the files of some variants' parameters, on any thread. Most are alike, and each is made once. */
final class ParameterFiles {
    private final Map<ShaderVariant, Optional<Content>> byOwner = new ConcurrentHashMap<>();
    private final Map<Bound, Content> byParameters = new ConcurrentHashMap<>();

    private record Bound(int platform, ShaderParameters parameters) {}

    /** Returns the file of a variant that owns its code, or nothing if it binds nothing. */
    Optional<Content> of(ShaderVariant owner) {
        return byOwner.computeIfAbsent(owner, this::read);
    }

    private Optional<Content> read(ShaderVariant owner) {
        ShaderParameters parameters = owner.parameters();
        return parameters.isEmpty()
                ? Optional.empty()
                : Optional.of(byParameters.computeIfAbsent(
                        new Bound(owner.platform().id(), parameters),
                        key -> new Content(new ParameterTable(parameters, owner.platform()).toJson(), "json")));
    }
}
