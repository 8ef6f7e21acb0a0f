package io.unbundle.analysis.sqlite;

import io.unbundle.Problem;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.listing.Details;
import io.unbundle.error.UnbundleException;
import io.unbundle.model.AudioClip;
import io.unbundle.model.Mesh;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderVariant;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Writes what needs an object's fields: textures, meshes, sounds and shader variants, in one parallel pass. */
final class DetailRows {
    private final ObjectGraph graph;
    private final BitSet selected;
    private final BatchInserter textures;
    private final BatchInserter meshes;
    private final BatchInserter audio;
    private final BatchInserter variants;
    private final BatchInserter keywords;
    private long variantCount;

    DetailRows(ObjectGraph graph, BitSet selected, Database database) {
        this.graph = graph;
        this.selected = selected;
        textures = database.table("texture_facts", 6);
        meshes = database.table("mesh_facts", 5);
        audio = database.table("audio_facts", 5);
        variants = database.table("variants", 13);
        keywords = database.table("variant_keywords", 2);
    }

    /** Returns the problems that it has met, which are also the build's. */
    Set<Problem> write() {
        Set<Problem> met = ConcurrentHashMap.newKeySet();
        Function<Asset, IntConsumer> reading = asset -> {
            try {
                return read(asset);
            } catch (UnbundleException e) {
                met.add(Problem.of(asset.location(), e));
                throw e;
            }
        };
        graph.build().map(this::isWanted, reading, (asset, insert) -> insert.accept(graph.indexOf(asset)));
        return met;
    }

    /** An object without a layout is among the problems already. One that only lacks its stream still has fields. */
    private boolean isWanted(Asset asset) {
        boolean hasDetails =
                asset.is(Texture.TYPE) || asset.is(Mesh.TYPE) || asset.is(AudioClip.TYPE) || asset.is(Shader.TYPE);
        int object = hasDetails ? graph.indexOf(asset) : -1;
        return object >= 0 && selected.get(object) && asset.hasEngineLayout();
    }

    /** Reads an object on any thread, and returns the step that inserts it on the calling one. */
    private IntConsumer read(Asset asset) {
        if (asset.is(Shader.TYPE)) {
            return readShader(asset.as(Shader.TYPE));
        }
        Details details = Details.of(asset).orElseThrow();
        return object -> insert(object, details);
    }

    private void insert(int object, Details details) {
        if (details instanceof Details.OfTexture texture) {
            textures.add(
                    object, texture.width(), texture.height(), texture.format(), texture.mips(), texture.readable());
        } else if (details instanceof Details.OfMesh mesh) {
            meshes.add(object, mesh.vertices(), mesh.indices(), mesh.subMeshes(), mesh.readable());
        } else if (details instanceof Details.OfAudio clip) {
            audio.add(object, clip.channels(), clip.sampleRate(), clip.seconds(), clip.loadType());
        }
    }

    private IntConsumer readShader(Shader shader) {
        List<ShaderVariant> all = shader.variants();
        // Both decompress the code, which can fail and belongs on this thread.
        int[] sizes = all.stream().mapToInt(ShaderVariant::codeSize).toArray();
        long[] crcs = all.stream().mapToLong(ShaderVariant::codeCrc32).toArray();
        return object -> {
            for (int i = 0; i < sizes.length; i++) {
                insert(object, all.get(i), sizes[i], crcs[i]);
            }
        };
    }

    private void insert(int object, ShaderVariant variant, int codeSize, long codeCrc) {
        long number = variantCount++;
        variants.add(
                number,
                object,
                variant.platform().name(),
                variant.platform().id(),
                variant.subShader(),
                variant.pass(),
                variant.passName(),
                variant.stage().name().toLowerCase(Locale.ROOT),
                variant.tier(),
                String.join(" ", variant.keywords()),
                variant.entry(),
                codeSize,
                codeCrc);
        variant.keywords().stream().distinct().forEach(keyword -> keywords.add(number, keyword));
    }
}
