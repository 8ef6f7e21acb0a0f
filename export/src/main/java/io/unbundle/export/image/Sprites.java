package io.unbundle.export.image;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.internal.Cache;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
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
    private final AtlasIndex atlases;

    /** Cuts sprites from the atlases of a build, which keeps those that were decoded last. */
    public Sprites(Build build) {
        this(build, build.shared(Cache.class, () -> new Cache(CACHE_BYTES)));
    }

    /** Cuts sprites without their build. An atlas that no reference leads to is sought in this file alone. */
    public Sprites(SerializedFile file) {
        cache = new Cache(CACHE_BYTES);
        atlases = new AtlasIndex(file::assets, cache);
    }

    Sprites(Build build, Cache cache) {
        this.cache = cache;
        atlases = new AtlasIndex(build::assets, cache);
    }

    /** Tells whether an object is a Sprite. It reads nothing. */
    public static boolean isSprite(Asset asset) {
        return asset.is(Sprite.TYPE);
    }

    /** Cuts a sprite to its texture rectangle. One with no area or no texture gives nothing. */
    public Optional<Image> image(Sprite sprite) {
        return open(sprite).map(stored -> stored.image(Size.CROPPED));
    }

    /** Reads an object as a sprite, and cuts it in the same way. */
    public Optional<Image> image(Asset sprite) {
        return image(sprite.as(Sprite.TYPE));
    }

    /** Cuts a sprite in the same way, and shrinks it as {@link Image#thumbnail} does. */
    public Optional<Image> thumbnail(Sprite sprite, int side) {
        return image(sprite).map(image -> image.thumbnail(side));
    }

    /**
     * Finds a sprite's pixels, to choose a size or to write a file. One with no area or no texture gives nothing, but
     * a texture or atlas that the build lacks is an error.
     */
    public Optional<StoredSprite> open(Sprite sprite) {
        return sprite.asset()
                .locating(() ->
                        place(sprite).flatMap(place -> stored(sprite.asset(), place, SpriteShape.of(sprite, place))));
    }

    /** Reads an object as a sprite, and finds its pixels in the same way. */
    public Optional<StoredSprite> open(Asset sprite) {
        return open(sprite.as(Sprite.TYPE));
    }

    /** Tells whether no reference leads to a sprite's pixels, so that they are sought in all atlases of the build. */
    public boolean isBoundLate(Sprite sprite) {
        return sprite.asset().locating(() -> placeByReference(sprite).isEmpty());
    }

    /** Lists the sprites that an atlas holds whole, in stored order. From Unity 6000.6 they may be no objects. */
    public List<StoredSprite> embeddedIn(SpriteAtlas atlas) {
        return atlas.asset()
                .locating(() -> atlas.placements().stream()
                        .flatMap(place ->
                                SpriteShape.embeddedIn(place)
                                        .flatMap(shape -> stored(atlas.asset(), place, shape))
                                        .stream())
                        .toList());
    }

    /** Reads an object as an atlas, and lists the same. For an object of any other class the list is empty. */
    public List<StoredSprite> embeddedIn(Asset atlas) {
        return atlas.is(SpriteAtlas.TYPE) ? embeddedIn(atlas.as(SpriteAtlas.TYPE)) : List.of();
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

    private Optional<SpriteArea> areaOf(Sprite sprite, SpritePlacement placement) {
        return SpriteCutter.of(placement, SpriteShape.of(sprite, placement), cache)
                .area();
    }

    private Optional<StoredSprite> stored(Asset owner, SpritePlacement placement, SpriteShape shape) {
        Rectangle area = Rectangle.of(placement.rect());
        return area.width() == 0 || area.height() == 0
                ? Optional.empty()
                : Optional.of(new StoredSprite(owner, placement, shape, cache));
    }

    private Optional<SpritePlacement> place(Sprite sprite) {
        return placeByReference(sprite).or(() -> placeByTag(sprite));
    }

    private Optional<SpritePlacement> placeByReference(Sprite sprite) {
        return atlases.byPointer(sprite)
                .or(() -> Optional.of(sprite.placement())
                        .filter(own -> !own.textureSlot().isNull()));
    }

    private Optional<SpritePlacement> placeByTag(Sprite sprite) {
        List<String> tags = sprite.atlasTags();
        Optional<SpritePlacement> found = tags.stream()
                .flatMap(tag -> atlases.byTag(sprite, tag).stream())
                .findFirst();
        if (found.isEmpty() && sprite.isInAtlas()) {
            Optional<Problem> unread = atlases.firstFailure().map(failure -> Problem.of("", failure));
            throw new CorruptDataException("its atlas " + tags + " is in none of the files that were opened"
                            + unread.map(atlas -> ", unless it is " + atlas.withoutRemedy())
                                    .orElse(""))
                    .as(ProblemKind.MISSING)
                    .with(unread.map(Problem::remedy).orElse(Remedy.NONE));
        }
        return found;
    }
}
