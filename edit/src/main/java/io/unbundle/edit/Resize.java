package io.unbundle.edit;

import io.unbundle.edit.TextureUsers.Use;
import io.unbundle.ondisk.Dependants;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Scales all that can follow a texture to another size, and names what cannot. */
final class Resize {
    private final Followers followers;
    private final SpriteScaler scaler;
    private final Repainted repainted;
    private final Asset texture;
    private final Size old;
    private final Size size;
    private final String change;

    Resize(Followers followers, SpriteScaler scaler, Repainted repainted) {
        this.followers = followers;
        this.scaler = scaler;
        this.repainted = repainted;
        texture = repainted.texture();
        old = Size.of(texture);
        size = repainted.art().size();
        change = "it was " + old + " and the picture is " + size;
    }

    /** Returns whether the sprites lie on the picture as they did on the old one. */
    boolean apply(Dependants dependants) {
        if (!size.equals(old)) {
            checkOthers(dependants);
        }
        Map<Asset, List<Use>> byOwner = followers.users().of(texture, TextureUsers.COLOUR).stream()
                .filter(use -> !followers.wasRemoved(use.owner()))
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

    private void checkOthers(Dependants dependants) {
        dependants.all().stream()
                .flatMap(other -> PixelScripts.find(other, texture).stream())
                .forEach(script -> repainted.harm(
                        change + ", but " + script + " measures it in pixels", "give a picture of " + old));
        for (Use use : followers.users().in(dependants.nearby(), texture, TextureUsers.COLOUR)) {
            repainted.harm(needs(use.owner()) + ", which was not opened", Repainted.EDIT_TOGETHER);
        }
    }

    private List<Use> unmoved(Asset owner, List<Use> uses) {
        Value fields = followers.read(owner);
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
        Optional<Edit> edit = repainted.editOf(owner, needs(owner));
        edit.ifPresent(present -> {
            present.change(owner, value -> scaler.scale(value, uses, texture, size));
            repainted.followedBy(owner);
        });
        return edit.isPresent() ? uses.size() : 0;
    }

    private String needs(Asset owner) {
        return change + ", and that needs a change to " + owner;
    }
}
