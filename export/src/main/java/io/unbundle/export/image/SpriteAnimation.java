package io.unbundle.export.image;

import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Curve;
import io.unbundle.model.CurveBinding;
import io.unbundle.model.Sprite;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sprites that one curve of a clip shows in turn, from {@link Sprites#animationsOf}. It holds no pixels. */
public final class SpriteAnimation {
    /** All frames together may have the pixels of this many of the largest images. */
    private static final int MOST_IMAGES = 16;

    private final Sprites sprites;
    private final AnimationClip clip;
    private final CurveBinding binding;
    private final List<Frame> frames = new ArrayList<>();

    /** Shows an object until a number of milliseconds after the clip's start. */
    private record Frame(Reference shown, long end) {}

    /** A rectangle in pixels from the pivot, with y downwards. */
    private record Box(long left, long top, long right, long bottom) {
        static Box of(Sprite sprite) {
            float[] rect = sprite.rect();
            float[] pivot = sprite.pivot();
            long left = Math.round(-pivot[0]);
            long bottom = Math.round(pivot[1]);
            return new Box(
                    left, bottom - Math.max(1, Math.round(rect[3])), left + Math.max(1, Math.round(rect[2])), bottom);
        }

        Box around(Box other) {
            return new Box(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }

        long width() {
            return right - left;
        }

        long height() {
            return bottom - top;
        }
    }

    SpriteAnimation(Sprites sprites, AnimationClip clip, Curve curve) {
        this.sprites = sprites;
        this.clip = clip;
        binding = curve.binding();
        float start = clip.startTime();
        float stop = clip.stopTime();
        long shownUntil = 0;
        for (int key = Math.max(0, curve.keyAt(start)), last = curve.keyAt(stop); key <= last; key++) {
            // A key at the very end still shows for a frame, unless the clip starts again there.
            boolean lingers = curve.time(key) == stop && !clip.loops() && clip.sampleRate() > 0;
            float until = key < last ? curve.time(key + 1) : lingers ? stop + 1 / clip.sampleRate() : stop;
            long end = Math.round(1000.0 * (until - start));
            if (end > shownUntil) {
                if (!frames.isEmpty() && frames.get(frames.size() - 1).shown.equals(curve.reference(key))) {
                    frames.remove(frames.size() - 1);
                }
                frames.add(new Frame(curve.reference(key), end));
                shownUntil = end;
            }
        }
    }

    /** Tells whether anything changes, and whether a sprite is among what it shows. */
    boolean swapsSprites() {
        return frames.size() > 1
                && frames.stream().anyMatch(frame -> spriteOf(frame).isPresent());
    }

    /** Returns the game object and field whose sprite it swaps. */
    public CurveBinding binding() {
        return binding;
    }

    /** Counts the frames that stay empty because the build lacks their sprites. */
    public long missingFrames() {
        return frames.stream()
                .filter(frame -> !frame.shown.isNull() && spriteOf(frame).isEmpty())
                .count();
    }

    /** Returns the objects that it is made from: the clip, its sprites, their atlases and textures. */
    public List<Asset> sources() {
        Stream<Asset> pictures =
                shown().flatMap(sprite -> sprites.open(sprite).stream()).flatMap(sprite -> sprite.sources().stream());
        return Stream.concat(Stream.of(clip.asset()), pictures).distinct().toList();
    }

    /** Writes an animated PNG file, with the sprites lined up at their pivots, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        Attempt.run(clip.asset().location(), () -> {
            Box canvas = shown().map(sprite -> Box.of(sprite.as(Sprite.TYPE)))
                    .reduce(Box::around)
                    .orElseThrow();
            double pixels = (double) canvas.width() * canvas.height();
            Limits limits = clip.asset().limits();
            limits.check(Limit.TEXTURE_PIXELS, (long) pixels, "the number of pixels");
            limits.check(
                    Limit.TEXTURE_PIXELS,
                    (long) (pixels * frames.size() / MOST_IMAGES),
                    "a sixteenth of the pixels of all its frames");
            // The PNG writer holds a few rows.
            limits.bufferSize(16 * canvas.width(), "the rows of a frame");
            AnimatedPngWriter png = new AnimatedPngWriter(frames.size(), clip.loops(), out);
            long start = 0;
            for (Frame frame : frames) {
                png.add(draw(frame, canvas), frame.end - start);
                start = frame.end;
            }
            png.finish();
        });
    }

    private StripImage draw(Frame frame, Box canvas) {
        int width = (int) canvas.width();
        StripImage empty =
                new StripImage(width, Math.toIntExact(canvas.height()), 1, false, row -> new byte[4 * width]);
        Optional<Sprite> sprite = spriteOf(frame).map(shown -> shown.as(Sprite.TYPE));
        Optional<StoredSprite> stored = sprite.flatMap(sprites::open);
        if (stored.isEmpty()) {
            return empty;
        }
        Image image = stored.get().image(Sprites.Size.ORIGINAL);
        Box box = Box.of(sprite.orElseThrow());
        return empty.withDecoder(row -> {
            byte[] rgba = empty.decoder().apply(row);
            long y = canvas.top + row - box.top;
            if (y >= 0 && y < box.height()) {
                copyRow(image, (int) (y * image.height() / box.height()), rgba, box.left - canvas.left, box.width());
            }
            return rgba;
        });
    }

    /** A sprite from a shrunk atlas has fewer pixels than its rectangle, and is stretched back. */
    private static void copyRow(Image image, int row, byte[] rgba, long left, long width) {
        int from = 4 * row * image.width();
        for (long x = 0; x < width; x++) {
            int column = width == image.width() ? (int) x : (int) (x * image.width() / width);
            ByteArrays.putI32(rgba, 4 * (int) (left + x), ByteArrays.i32(image.rgba(), from + 4 * column));
        }
    }

    private Stream<Asset> shown() {
        return frames.stream().flatMap(frame -> spriteOf(frame).stream()).distinct();
    }

    private Optional<Asset> spriteOf(Frame frame) {
        return clip.asset().resolve(frame.shown).filter(Sprites::isSprite);
    }
}
