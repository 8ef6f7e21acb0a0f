package io.unbundle.layout;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code .layout} files define, in the notation that {@code common.layout} explains. Files are opened in order
 * until one has the name in question, and only the definitions that are asked for are parsed.
 *
 * <p>The files ship with the library, so a mistake in one is a bug, not bad input.
 */
final class LayoutSource {
    /** A jar's folders cannot be listed. What most builds hold comes first. */
    static final List<String> TOPICS = List.of(
            "common",
            "scene",
            "builds",
            "textures",
            "materials",
            "shaders",
            "meshes",
            "sprites",
            "renderers",
            "media",
            "ui",
            "animation",
            "mecanim",
            "particles",
            "audio",
            "physics",
            "physics2d",
            "cameras",
            "lighting",
            "compute",
            "navigation",
            "settings",
            "player",
            "tilemaps",
            "terrain",
            "vfx",
            "pipelines",
            "retired");

    private final Iterator<String> unopened;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Struct> structs = new HashMap<>();
    private final Map<String, Gate> gates = new HashMap<>();

    LayoutSource(List<String> topics) {
        unopened = topics.iterator();
    }

    synchronized @Nullable Struct find(String name) {
        Struct struct = structs.get(name);
        if (struct == null) {
            String text = textOf(name);
            if (text == null || text.startsWith(" = ", name.length())) {
                return null;
            }
            try {
                struct = Struct.parse(name, text, this);
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException("in the layout of " + name + ", " + e.getMessage(), e);
            }
            structs.put(name, struct);
        }
        return struct;
    }

    Struct require(String name) {
        Struct struct = find(name);
        if (struct == null) {
            throw new IllegalStateException("no layout defines the type " + name);
        }
        return struct;
    }

    /** Returns the gate that a text describes. Many lines share one, so each is parsed once. */
    synchronized Gate gate(String text) {
        Gate gate = gates.get(text);
        if (gate == null) {
            gate = Gate.parse(text, this);
            gates.put(text, gate);
        }
        return gate;
    }

    synchronized Gate namedGate(String name) {
        String text = textOf(name);
        if (text == null || !text.startsWith(" = ", name.length())) {
            throw new IllegalArgumentException("'" + name + "' is not a range, an edition or a named gate");
        }
        return gate(text.substring(name.length() + " = ".length(), text.indexOf('\n')));
    }

    /** Notes where each definition of a file starts and ends. */
    synchronized void add(String file) {
        int end = file.length();
        for (int at = end; at > 0; ) {
            at = file.lastIndexOf('\n', at - 2) + 1;
            if (Character.isLetter(file.charAt(at))) {
                String name = nameAt(file, file.startsWith(Struct.CLASS, at) ? at + Struct.CLASS.length() : at);
                if (texts.put(name, file.substring(at, end)) != null) {
                    throw new IllegalStateException(name + " is defined twice");
                }
                end = at;
            }
        }
    }

    private static String nameAt(String file, int start) {
        int end = start;
        while (file.charAt(end) > ' ' && file.charAt(end) != '<') {
            end++;
        }
        return file.substring(start, end);
    }

    private @Nullable String textOf(String name) {
        while (!texts.containsKey(name) && unopened.hasNext()) {
            String file = unopened.next() + ".layout";
            try (InputStream in = Objects.requireNonNull(LayoutSource.class.getResourceAsStream(file), file)) {
                add(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return texts.get(name);
    }
}
