package io.unbundle.export.image;

import io.unbundle.Build;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Cache;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;

/**
 * Cuts the sprites of a build from their textures and atlases.
 *
 * <p>Keep one for a whole job and share it between threads: it holds what it has decoded, so that an atlas is decoded
 * once for all its sprites.
 */
public final class Sprites {

    /** How much of a sprite its image shows. */
    public enum Size {
        /** Its texture rectangle, which leaves out the transparent margin that Unity trimmed. */
        CROPPED,
        /** The rectangle that it was imported with, in which the frames of an animation line up. */
        ORIGINAL
    }

    private static final long CACHE_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 4, 512L << 20);

    private final Cache cache;
    private final Atlases atlases;

    /** Cuts sprites from the atlases of a build, which keeps those that were decoded last. */
    public Sprites(Build build) {
        this(build, build.shared(Cache.class, () -> new Cache(CACHE_BYTES)));
    }

    Sprites(Build build, Cache cache) {
        this.cache = cache;
        atlases = new Atlases(build, cache);
    }

    /** Tells whether an object is a Sprite. It reads nothing. */
    public static boolean isSprite(Asset asset) {
        return asset.is(Sprite.TYPE);
    }

    /** Cuts a sprite to its texture rectangle. One with no area or no texture gives nothing. */
    public Optional<Image> image(Asset sprite) {
        return open(sprite).map(stored -> stored.image(Size.CROPPED));
    }

    /**
     * Finds a sprite's pixels, to choose a size or to write a file. One with no area or no texture gives nothing, but
     * a texture or atlas that the build lacks is an error.
     */
    public Optional<StoredSprite> open(Asset sprite) {
        try {
            Sprite model = sprite.as(Sprite.TYPE);
            return place(model).flatMap(placement -> {
                SpriteShape shape = placement.embeddedShape().orElseGet(() -> SpriteShape.ofSprite(model));
                return stored(sprite, placement, shape);
            });
        } catch (UnbundleException e) {
            throw e.at(sprite.location());
        }
    }

    /**
     * Lists the sprites that a SpriteAtlas holds whole, in stored order. From Unity 6000.6 they may have no Sprite
     * objects. The list is empty for an older atlas and for an object of any other class.
     */
    public List<StoredSprite> embeddedIn(Asset atlas) {
        if (!atlas.is(SpriteAtlas.TYPE)) {
            return List.of();
        }
        try {
            return atlas.as(SpriteAtlas.TYPE).renderData().stream()
                    .map(data -> new Placement(atlas, data))
                    .flatMap(placement ->
                            placement.embeddedShape().flatMap(shape -> stored(atlas, placement, shape)).stream())
                    .toList();
        } catch (UnbundleException e) {
            throw e.at(atlas.location());
        }
    }

    /** Lists the curves of a clip that swap sprites. Most clips have none or one. */
    public List<SpriteAnimation> animationsOf(AnimationClip clip) {
        return clip.referenceCurves().stream()
                .map(curve -> new SpriteAnimation(this, clip, curve))
                .filter(SpriteAnimation::swapsSprites)
                .toList();
    }

    /** Finds where a sprite's pixels lie in its texture, for painting into it. A diced sprite gives nothing. */
    public Optional<SpriteArea> areaOf(Asset sprite) {
        Sprite model = sprite.as(Sprite.TYPE);
        return place(model).flatMap(placement -> areaOf(model, placement));
    }

    /** Finds where a sprite's pixels lie in one atlas, such as a variant of the one that it is cut from. */
    public Optional<SpriteArea> areaIn(Asset atlas, Asset sprite) {
        Sprite model = sprite.as(Sprite.TYPE);
        return atlases.placeIn(atlas, model).flatMap(placement -> areaOf(model, placement));
    }

    private Optional<SpriteArea> areaOf(Sprite sprite, Placement placement) {
        SpriteShape shape = placement.embeddedShape().orElseGet(() -> SpriteShape.ofSprite(sprite));
        return new SpriteCutter(placement, shape, cache).area();
    }

    private Optional<StoredSprite> stored(Asset owner, Placement placement, SpriteShape shape) {
        Rectangle area = placement.textureRect();
        return area.width() == 0 || area.height() == 0
                ? Optional.empty()
                : Optional.of(new StoredSprite(owner, placement, shape, cache));
    }

    private Optional<Placement> place(Sprite sprite) {
        Placement own = new Placement(sprite.asset(), sprite.renderData());
        return atlases.byPointer(sprite)
                .or(() -> Optional.of(own).filter(Placement::namesTexture))
                .or(() -> placeByTag(sprite));
    }

    private Optional<Placement> placeByTag(Sprite sprite) {
        List<String> tags = sprite.atlasTags();
        Optional<Placement> found = tags.stream()
                .flatMap(tag -> atlases.byTag(sprite, tag).stream())
                .findFirst();
        if (found.isEmpty() && sprite.isInAtlas()) {
            throw new CorruptDataException("its atlas " + tags + " is in none of the files that were opened"
                            + atlases.firstFailure()
                                    .map(failure -> ", unless it is " + failure.getMessage())
                                    .orElse(""))
                    .as(ProblemKind.MISSING);
        }
        return found;
    }
}
