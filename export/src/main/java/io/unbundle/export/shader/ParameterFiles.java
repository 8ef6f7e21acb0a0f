package io.unbundle.export.shader;

import io.unbundle.export.shader.ProgramFiles.Content;
import io.unbundle.shader.ShaderParameters;
import io.unbundle.shader.ShaderStage;
import io.unbundle.shader.ShaderVariant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the files of one shader's parameters, on any thread. Most variants' are alike, and each is made once. */
final class ParameterFiles {
    private final Map<Key, Table> known = new ConcurrentHashMap<>();

    private record Key(int platform, int subShader, int pass, ShaderStage stage, long hash) {}

    /** It holds its bytes only until it has a path, which stays empty if nothing is bound. */
    static final class Table {
        private boolean made;
        private @Nullable Content content;
        private String path = "";

        private synchronized void make(ShaderVariant owner) {
            if (!made) {
                ShaderParameters parameters = owner.parameters();
                content = parameters.isEmpty()
                        ? null
                        : new Content(new ParameterTable(parameters, owner.platform()).toJson(), "json");
                made = true;
            }
        }

        /** Returns its path, for which the first call asks. */
        synchronized String place(Function<Content, String> placer) {
            if (content != null) {
                path = placer.apply(content);
                content = null;
            }
            return path;
        }
    }

    /** Returns the file of a variant that owns its code. */
    Table of(ShaderVariant owner) {
        Key key =
                new Key(owner.platform().id(), owner.subShader(), owner.pass(), owner.stage(), owner.parametersHash());
        Table table = known.computeIfAbsent(key, absent -> new Table());
        table.make(owner);
        return table;
    }
}
