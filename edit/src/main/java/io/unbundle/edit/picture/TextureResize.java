package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.picture.TextureUsers.Use;
import io.unbundle.ondisk.DependantSearch;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Scales all that can follow a texture to another size, and names what cannot. */
final class TextureResize {
    private final SpriteFitter fitter;
    private final SpriteScaler scaler;
    private final RepaintedTexture repainted;
    private final Asset texture;
    private final PictureSize old;
    private final PictureSize size;
    private final String change;

    TextureResize(SpriteFitter fitter, SpriteScaler scaler, RepaintedTexture repainted) {
        this.fitter = fitter;
        this.scaler = scaler;
        this.repainted = repainted;
        texture = repainted.texture();
        old = PictureSize.of(texture);
        size = repainted.art().size();
        change = "it was " + old + " and the picture is " + size;
    }

    /** Returns whether the sprites lie on the picture as they did on the old one. */
    boolean apply(DependantSearch dependants) {
        if (!size.equals(old)) {
            checkOthers(dependants);
        }
        Map<Asset, List<Use>> byOwner = fitter.users().of(texture, TextureUsers.COLOUR).stream()
                .filter(use -> !fitter.wasRemoved(use.owner()))
                .collect(Collectors.groupingBy(Use::owner, LinkedHashMap::new, Collectors.toList()));
        int count = 0;
        for (Map.Entry<Asset, List<Use>> entry : byOwner.entrySet()) {
            count += scale(entry.getKey(), unmoved(entry.getKey(), entry.getValue()));
        }
        if (count > 0) {
            repainted.note(change + "; its " + (count == 1 ? "sprite is" : count + " sprites are") + " scaled with it");
        }
        return size.hasProportionsOf(old);
    }

    private void checkOthers(DependantSearch dependants) {
        dependants.all().stream()
                .flatMap(other -> PixelScriptFinder.find(other, texture).stream())
                .forEach(script -> repainted.harm(
                        change + ", but " + script + " measures it in pixels", "give a picture of " + old));
        for (Use use : fitter.users().in(dependants.nearby(), texture, TextureUsers.COLOUR)) {
            repainted.harm(needs(use.owner()) + ", which was not opened", RepaintedTexture.EDIT_TOGETHER);
        }
    }

    private List<Use> unmoved(Asset owner, List<Use> uses) {
        Value fields = fitter.read(owner);
        List<Use> unmoved = new ArrayList<>();
        for (Use use : uses) {
            if (!scaler.wasMoved(use, fields)) {
                unmoved.add(use);
            } else if (SpriteScaler.liesOutside(use, fields, size)) {
                repainted.harm(
                        change + ", which leaves a sprite that was moved outside, in " + owner, "move it inside");
            }
        }
        return unmoved;
    }

    /** Returns how many uses of one sprite or atlas were scaled. */
    private int scale(Asset owner, List<Use> uses) {
        if (uses.isEmpty()) {
            return 0;
        }
        if (!size.hasProportionsOf(old)) {
            repainted.harm(
                    change + "; sprites cannot be scaled to other proportions, and keep their rectangles",
                    "give a picture such as " + old.times((double) size.width() / Math.max(1, old.width())));
            return 0;
        }
        Optional<Draft> draft = repainted.draftOf(owner, needs(owner));
        draft.ifPresent(present -> {
            present.change(owner, value -> scaler.scale(value, uses, texture, size));
            repainted.followers().add(owner);
        });
        return draft.isPresent() ? uses.size() : 0;
    }

    private String needs(Asset owner) {
        return change + ", and that needs a change to " + owner;
    }
}
