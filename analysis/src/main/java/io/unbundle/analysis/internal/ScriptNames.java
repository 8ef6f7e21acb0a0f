package io.unbundle.analysis.internal;

import io.unbundle.Build;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Reads the full class name of each MonoScript once. Safe to share between threads. */
public final class ScriptNames {
    private final Build build;
    private final Map<Asset, String> names = new ConcurrentHashMap<>();

    public ScriptNames(Build build) {
        this.build = build;
    }

    public boolean knows(Asset script) {
        return names.containsKey(script);
    }

    /** Without a layout, only the name that it starts with is known. */
    public String of(Asset script) {
        String name = names.get(script);
        if (name == null) {
            Supplier<String> read =
                    () -> script.as(MonoScript.TYPE).managedType().fullName();
            name = script.hasEngineLayout() ? build.attempt(script, read).orElse("") : script.name();
            names.put(script, name);
        }
        return name;
    }

    /** Returns the class of a MonoBehaviour, or an empty string if it is none or its script is not in the build. */
    public String ofInstance(Asset asset) {
        return build.attempt(
                        asset, () -> MonoScript.assetOf(asset).map(this::of).orElse(""))
                .orElse("");
    }
}
