package io.unbundle.edit.picture;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.draft.Obstacle;
import io.unbundle.edit.picture.TextureUsers.Use;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.SpriteArea;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.ondisk.DependantSearch;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Makes the sprites and atlases of all bundles that are changed together follow their textures' new pictures. That
 * waits until the changes are asked for or saved, because the user may yet move or remove a sprite. What cannot follow
 * is a harm, for which saving is refused.
 */
public final class SpriteFitter {
    private final Build build;
    private final Function<Bundle, Optional<Draft>> drafts;
    private final TextureUsers users;
    private final SpriteScaler scaler = new SpriteScaler();
    private final Map<Asset, RepaintedTexture> textures = new LinkedHashMap<>();
    private final Set<Asset> settled = new HashSet<>();
    private final Map<List<Object>, SpriteSheet> sheets = new HashMap<>();
    private final Map<Asset, Path> inputs = new HashMap<>();
    private boolean stale;
    private boolean paused;

    /** @param drafts gives the draft of a bundle, unless that is only read */
    public SpriteFitter(Build build, Function<Bundle, Optional<Draft>> drafts) {
        this.build = build;
        this.drafts = drafts;
        users = new TextureUsers(build);
    }

    TextureUsers users() {
        return users;
    }

    SpriteSheet sheetOf(Asset texture, PictureSize size) {
        return sheets.computeIfAbsent(List.of(texture, size), absent -> SpriteSheet.of(texture, size, users));
    }

    /** Takes note of a texture's new picture, which is decoded only if it may hold new art. */
    void follow(Asset texture, PictureSize size, Supplier<Picture> picture) {
        boolean hasAlpha = Texture.peek(texture)
                .format()
                .map(TextureFormat::withoutCrunch)
                .flatMap(TextureCodec::of)
                .filter(TextureCodec::hasAlpha)
                .isPresent();
        // Where a texture without alpha serves as the alpha of another, that lies in its red.
        Optional<NewArt> art =
                hasAlpha || !users.of(texture, TextureUsers.ALPHA).isEmpty()
                        ? Picture.of(texture).map(old -> NewArt.between(old, picture.get(), hasAlpha ? 3 : 0))
                        : Optional.empty();
        put(texture, art.orElse(NewArt.none(size)));
    }

    /** Takes note that a texture was only scaled. */
    void follow(Asset texture, PictureSize size) {
        RepaintedTexture earlier = textures.get(texture);
        put(texture, earlier == null ? NewArt.none(size) : earlier.art().scaled(size));
    }

    private void put(Asset texture, NewArt art) {
        textures.put(texture, new RepaintedTexture(texture, art, this::draftFor));
        settled.remove(texture);
        lookAgain();
    }

    /** Any change may have mended a harm. */
    public void lookAgain() {
        stale = true;
    }

    /** Runs an import, and adds each follower to its result, with the file of its texture. */
    public Map<Asset, Path> after(Supplier<Map<Asset, Path>> importer) {
        Map<Asset, Path> files;
        paused = true;
        try {
            files = new LinkedHashMap<>(importer.get());
        } finally {
            paused = false;
        }
        settle();
        inputs.putAll(files);
        textures.forEach((texture, repainted) -> Optional.ofNullable(files.get(texture))
                .ifPresent(file -> repainted.followers().forEach(follower -> files.putIfAbsent(follower, file))));
        return files;
    }

    /** Refuses the harms of an edit's textures or, if it is forced, notes them. */
    public void check(Draft draft) {
        settle();
        for (RepaintedTexture repainted : textures.values()) {
            if (build.bundleOf(repainted.texture()).equals(draft.bundle())) {
                String file = inputs.containsKey(repainted.texture()) ? inputs.get(repainted.texture()) + ": " : "";
                repainted.harms().forEach((remedy, harm) -> {
                    if (!draft.isForced()) {
                        throw new UsageException(file + harm + "; " + remedy, Remedy.FORCE);
                    }
                    draft.note(harm);
                });
            }
        }
    }

    /** Changes the sprites and atlases of the pictures so far. */
    public void settle() {
        if (stale && !paused) {
            textures.values().stream()
                    .filter(repainted -> !settled.contains(repainted.texture()))
                    .collect(Collectors.groupingBy(
                            repainted -> build.bundleOf(repainted.texture()), LinkedHashMap::new, Collectors.toList()))
                    .forEach(this::settle);
            stale = false;
        }
    }

    private void settle(Bundle bundle, List<RepaintedTexture> open) {
        Draft draft = drafts.apply(bundle).orElseThrow();
        open.forEach(repainted -> repainted.harms().clear());
        List<RepaintedTexture> due = open.stream()
                .filter(repainted -> draft.holds(repainted.texture()))
                .filter(repainted ->
                        isResized(repainted) || !repainted.art().gained().isEmpty())
                .toList();
        if (!due.isEmpty()) {
            try (DependantSearch nearby = new DependantSearch(build, bundle)) {
                due.forEach(repainted -> fit(repainted, nearby));
                nearby.unsearched()
                        .forEach(gap ->
                                draft.note(Obstacle.unsearched("sprites", gap).reason()));
            }
        }
        open.stream()
                .filter(repainted -> repainted.harms().isEmpty())
                .forEach(harmless -> settled.add(harmless.texture()));
    }

    /** One that has its old size again takes its sprites back. */
    private boolean isResized(RepaintedTexture repainted) {
        return !repainted.art().size().equals(PictureSize.of(repainted.texture()))
                || scaler.hasScaledFor(repainted.texture());
    }

    private void fit(RepaintedTexture repainted, DependantSearch nearby) {
        try {
            if (!isResized(repainted) || new TextureResize(this, scaler, repainted).apply(nearby)) {
                widen(repainted, nearby);
            }
        } catch (UnbundleException e) {
            String cause = Problem.of("", e).withoutRemedy();
            repainted.harm("its sprites cannot be fitted to the picture: " + cause, "open all of the build");
        }
    }

    /** The art is the texture's own, or that of the textures whose alpha it holds. */
    private void widen(RepaintedTexture repainted, DependantSearch nearby) {
        if (repainted.art().gained().isEmpty()) {
            return;
        }
        Set<Asset> shown = new LinkedHashSet<>(List.of(repainted.texture()));
        users.of(repainted.texture(), TextureUsers.ALPHA)
                .forEach(use -> use.owner().resolve(use.place().textureSlot()).ifPresent(shown::add));
        for (Asset texture : shown) {
            RepaintedTexture own = textures.get(texture);
            NewArt art = repainted
                    .art()
                    .scaled(own == null ? PictureSize.of(texture) : own.art().size());
            new OutlineWidener(this, texture, art, repainted)
                    .widen(users.in(nearby.nearby(), texture, TextureUsers.COLOUR));
        }
    }

    /** Gives a sprite a mesh that draws some pixels of an area, which may be the one with its margin. */
    void widen(Draft draft, Asset sprite, SpriteArea area, BitSet pixels, boolean withMargin) {
        if (withMargin || !scaler.hasUntrimmed(sprite)) {
            draft.change(sprite, value -> {
                Value wider = new SpriteMesh(area, pixels).putInto(value, sprite.order());
                return withMargin ? scaler.untrim(sprite, wider) : wider;
            });
            draft.note(sprite + ": its outline is widened to show the whole picture");
        }
    }

    /** Tells whether a sprite no longer lies where it was built, by the user's doing. */
    boolean wasRemovedOrMoved(Asset sprite) {
        return wasRemoved(sprite) || scaler.wasMoved(Use.of(sprite), read(sprite));
    }

    boolean wasRemoved(Asset asset) {
        return draftFor(asset).filter(draft -> !draft.holds(asset)).isPresent();
    }

    Value read(Asset asset) {
        return draftFor(asset).map(draft -> draft.read(asset)).orElseGet(asset::read);
    }

    private Optional<Draft> draftFor(Asset asset) {
        return drafts.apply(build.bundleOf(asset));
    }
}
