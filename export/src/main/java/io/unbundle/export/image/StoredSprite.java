package io.unbundle.export.image;

import io.unbundle.internal.Attempt;
import io.unbundle.internal.Cache;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A sprite whose place in a texture is known, from {@link Sprites}. It holds no pixels, and threads may share it. */
public final class StoredSprite {
    private final Asset owner;
    private final SpritePlacement placement;
    private final SpriteShape shape;
    private final Cache cache;

    StoredSprite(Asset owner, SpritePlacement placement, SpriteShape shape, Cache cache) {
        this.owner = owner;
        this.placement = placement;
        this.shape = shape;
        this.cache = cache;
    }

    /** Returns its name, which others in an atlas may share. */
    public String name() {
        return shape.name();
    }

    /** Returns the objects that its picture is made from: itself, its atlas and its textures. It reads no pixels. */
    public List<Asset> sources() {
        return owner.locating(
                () -> Stream.concat(Stream.of(owner, placement.owner(), texture()), placement.alphaTexture().stream())
                        .distinct()
                        .toList());
    }

    /** Returns the texture that it is cut from. */
    public Asset texture() {
        return Sheet.textureOf(placement);
    }

    /** Returns the size of its picture over that of the sprite: below 1 in a variant atlas, or with stripped mips. */
    public double scale() {
        Asset texture = texture();
        return placement.scale()
                * (texture.is(Texture.TYPE) ? Texture.peek(texture).scale() : 1);
    }

    /** Returns the names of the secondary textures that its atlas has pages of, such as {@code _NormalMap}. */
    public Set<String> secondaryNames() {
        return secondaryPages().keySet();
    }

    /** Returns its place on the page of one of those, if the build has that page. */
    public Optional<StoredSprite> secondary(String name) {
        return Optional.ofNullable(secondaryPages().get(name))
                .filter(page -> placement.owner().resolve(page.textureSlot()).isPresent())
                .map(page -> new StoredSprite(owner, page, shape, cache));
    }

    private Map<String, SpritePlacement> secondaryPages() {
        return placement.owner().is(SpriteAtlas.TYPE) ? placement.secondaries() : Map.of();
    }

    /** Returns x, y, width and height of its place in that texture, as shares of the sides from the lower left. */
    public double[] area() {
        Sheet sheet = Sheet.of(texture(), cache);
        Rectangle area = Rectangle.of(placement.rect()).scaled(placement.scale() * sheet.scale());
        double width = sheet.strips().width();
        double height = sheet.strips().height();
        return new double[] {area.x() / width, area.y() / height, area.width() / width, area.height() / height};
    }

    /** Returns x and y for each corner of the triangles that Unity draws, as shares of the sides of its original size. */
    public double[] outline() {
        Rectangle whole = shape.rect();
        return owner.locating(shape::triangles).stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x() / whole.width(), corner.y() / whole.height()))
                .toArray();
    }

    /** Cuts the sprite out of its texture, into an image that takes four bytes a pixel. */
    public Image image(Sprites.Size size) {
        return owner.locating(() -> cut(size).toImage(owner.limits()));
    }

    /** Writes a PNG file and leaves the stream open. It cuts as it writes, and needs less memory than {@link #image}. */
    public void writePng(Sprites.Size size, OutputStream out) throws IOException {
        Attempt.run(owner.location(), () -> PngWriter.write(cut(size), out));
    }

    private StripImage cut(Sprites.Size size) {
        return SpriteCutter.of(placement, shape, cache).strips(size);
    }
}
