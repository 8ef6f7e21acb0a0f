package io.unbundle.edit;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.error.UsageException;
import io.unbundle.model.ClassIds;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The textures of an edit that got new pixels. Those of sprites wait until the texture is read or saved. */
final class Repaints {
    private final Edit edit;
    private final UnityFsWriter.Threads threads;

    /** A texture that was given blocks has nothing to paint on. */
    private final Map<Asset, Optional<Repaint>> byTexture = new LinkedHashMap<>();

    private final Map<Asset, Ktx2File> stacks = new HashMap<>();
    private final Set<Asset> waiting = new LinkedHashSet<>();

    Repaints(Edit edit, UnityFsWriter.Threads threads) {
        this.edit = edit;
        this.threads = threads;
    }

    void replace(Asset texture, PictureFile file, @Nullable TextureFormat format) {
        Picture picture = Repaint.read(file, texture, edit);
        Repaint repaint = new Repaint(texture, file, picture.size(), format);
        repaint.apply(picture, edit, threads);
        byTexture.put(texture, Optional.of(repaint));
        if (edit.changes().contains(texture)) {
            edit.followers().follow(texture, picture.size(), () -> picture);
        }
    }

    void replaceRaw(Asset texture, Ktx2File file) {
        RawTexture.replace(edit, texture, file);
        if (edit.changes().contains(texture) && texture.classId() == ClassIds.TEXTURE_2D) {
            byTexture.put(texture, Optional.empty());
            edit.followers()
                    .follow(texture, new Size(file.width(), file.height()), () -> RawTexture.decode(file, texture));
        }
    }

    void replaceFace(Asset texture, FacePicture picture) {
        if (!picture.isUnchanged()) {
            Ktx2File blocks = stacks.computeIfAbsent(texture, Ktx2File::of);
            picture.paintInto(blocks, threads);
            replaceRaw(texture, blocks);
            picture.remarks().forEach(remark -> edit.note(texture + ": " + remark));
        }
    }

    /** Returns what a texture has been given so far, if a sprite can be painted into it. */
    Repaint canvasOf(Asset texture) {
        return byTexture
                .computeIfAbsent(texture, absent -> Optional.of(new Repaint(texture)))
                .orElseThrow(() -> new UsageException(
                        "it cannot be painted into " + texture + ", which was given the blocks of a KTX2 file"));
    }

    void patch(Asset texture, Size size, Repaint.Patch patch, @Nullable TextureFormat format) {
        Repaint canvas = canvasOf(texture);
        if (!size.equals(canvas.size())) {
            canvas.resize(size);
            edit.followers().follow(texture, size);
        }
        canvas.add(patch, format);
        waiting.add(texture);
        edit.touch(texture);
    }

    void finish(Asset texture) {
        if (!waiting.isEmpty() && waiting.remove(texture)) {
            byTexture
                    .getOrDefault(texture, Optional.empty())
                    .ifPresent(repaint -> Edit.naming(texture, () -> {
                        repaint.applyTo(edit, threads);
                        return texture;
                    }));
        }
    }

    void finishAll() {
        List.copyOf(waiting).forEach(this::finish);
    }
}
