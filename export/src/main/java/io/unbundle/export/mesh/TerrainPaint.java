package io.unbundle.export.mesh;

import io.unbundle.export.image.Image;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.model.TerrainData;
import io.unbundle.model.TerrainLayer;
import io.unbundle.serialized.Asset;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** Blends the layers of a terrain into one picture that covers it, since a glTF material has one base texture. */
final class TerrainPaint {
    private static final int LAYERS_A_MAP = 4;

    /** Each costs a pass over the picture, and a few bytes of a file can name one. */
    private static final int MOST_LAYERS = 64;

    private static final int SMALLEST_SIDE = 16;
    private static final double GAMMA = 2.2;
    private static final Image GREY = new Image(1, 1, new byte[] {-128, -128, -128, -1});
    private static final Image RED = new Image(1, 1, new byte[] {-1, 0, 0, 0});

    private final Glb glb;
    private final TerrainData data;

    /** Along X and Z. */
    private final float[] size;

    private long heldBytes;

    private record Layer(Sampler colours, FloatBuffer tint, Sampler weights, int channel) {}

    /** The two pixels along one axis of a source that each pixel of the result lies between. */
    private static final class Taps {
        final int[] first;
        final int[] second;
        final float[] share;

        /** @param place gives, for a fraction of the terrain, the position among the centres of the source's pixels */
        Taps(int side, int length, DoubleUnaryOperator place) {
            first = new int[side];
            second = new int[side];
            share = new float[side];
            for (int i = 0; i < side; i++) {
                double at = place.applyAsDouble((i + 0.5) / side);
                first[i] = Math.floorMod((long) Math.floor(at), length);
                second[i] = (first[i] + 1) % length;
                share[i] = (float) (at - Math.floor(at));
            }
        }
    }

    /** Filters a picture as a graphics card does. Z runs from the bottom row up. */
    private record Sampler(Image image, Taps alongX, Taps alongZ) {
        float at(int x, int z, int channel) {
            float near = inRow(alongZ.first[z], x, channel);
            return near + (inRow(alongZ.second[z], x, channel) - near) * alongZ.share[z];
        }

        private float inRow(int row, int x, int channel) {
            int start = 4 * image.width() * (image.height() - 1 - row) + channel;
            int left = image.rgba()[start + 4 * alongX.first[x]] & 0xFF;
            return left + ((image.rgba()[start + 4 * alongX.second[x]] & 0xFF) - left) * alongX.share[x];
        }
    }

    TerrainPaint(Glb glb, TerrainData data, float sizeX, float sizeZ) {
        this.glb = glb;
        this.data = data;
        size = new float[] {sizeX, sizeZ};
    }

    /** Makes a square picture that is as fine as its sources, up to a side. A terrain without layers has none. */
    Optional<Image> blend(int largestSide, boolean tinted) {
        List<Optional<TerrainLayer>> layers =
                data.layers((owner, reference) -> glb.omissions.follow(owner, reference, "TerrainLayer"));
        if (layers.size() > MOST_LAYERS) {
            glb.omissions.add("terrain " + data.name() + " has the first " + MOST_LAYERS + " of its " + layers.size()
                    + " layers");
            layers = layers.subList(0, MOST_LAYERS);
        }
        if (layers.isEmpty()) {
            return Optional.empty();
        }
        List<Optional<Asset>> maps = data.alphaMapSlots().stream()
                .limit((layers.size() - 1) / LAYERS_A_MAP + 1)
                .map(slot -> glb.textures.follow(data.asset(), slot))
                .toList();
        int side = sideFor(layers, maps, largestSide);
        hold(4L * side * side);
        return Optional.of(paint(weighed(layers, maps, side, tinted), side));
    }

    private List<Layer> weighed(
            List<Optional<TerrainLayer>> layers, List<Optional<Asset>> maps, int side, boolean tinted) {
        List<Layer> weighed = new ArrayList<>();
        for (int first = 0; first < layers.size(); first += LAYERS_A_MAP) {
            Optional<Image> map = first / LAYERS_A_MAP < maps.size()
                    ? maps.get(first / LAYERS_A_MAP).flatMap(texture -> decode(texture, side, side))
                    : Optional.empty();
            // Without its weights, the first layer covers all.
            if (map.isPresent() || first == 0) {
                Sampler weights = stretched(map.orElse(RED), side);
                for (int i = first; i < Math.min(layers.size(), first + LAYERS_A_MAP); i++) {
                    FloatBuffer tint = tintOf(layers.get(i).filter(layer -> tinted));
                    weighed.add(new Layer(tiled(layers.get(i), side), tint, weights, i - first));
                }
            }
        }
        return weighed;
    }

    private int sideFor(List<Optional<TerrainLayer>> layers, List<Optional<Asset>> maps, int largestSide) {
        DoubleStream ofMaps = maps.stream()
                .flatMap(Optional::stream)
                .mapToDouble(map -> Textures.open(map).width());
        DoubleStream ofLayers = layers.stream()
                .flatMap(Optional::stream)
                .mapToDouble(layer -> glb.textures
                        .follow(layer.owner(), layer.textureSlot())
                        .map(texture -> Textures.open(texture).width() * Math.abs(tilesOf(layer, 0)))
                        .orElse(0.0));
        double finest = DoubleStream.concat(ofMaps, ofLayers).max().orElse(0);
        return (int) Math.max(SMALLEST_SIDE, Math.min(largestSide, Math.ceil(finest)));
    }

    private static Image paint(List<Layer> layers, int side) {
        byte[] rgba = new byte[4 * side * side];
        float[] sum = new float[3];
        for (int at = 0; at < rgba.length; at += 4) {
            int x = at / 4 % side;
            int z = side - 1 - at / 4 / side;
            float total = 0;
            Arrays.fill(sum, 0);
            for (Layer layer : layers) {
                float weight = layer.weights.at(x, z, layer.channel);
                total += weight;
                for (int channel = 0; weight > 0 && channel < 3; channel++) {
                    sum[channel] += weight * layer.tint.get(channel) * layer.colours.at(x, z, channel);
                }
            }
            for (int channel = 0; channel < 3; channel++) {
                // Where no layer is left, the ground is as grey as a layer without a texture.
                rgba[at + channel] =
                        total > 0 ? (byte) Math.min(255, Math.round(sum[channel] / total)) : GREY.rgba()[0];
            }
            rgba[at + 3] = -1;
        }
        return new Image(side, side, rgba);
    }

    private Sampler stretched(Image map, int side) {
        return sampler(map, side, u -> u * (map.width() - 1), v -> v * (map.height() - 1));
    }

    private Sampler tiled(Optional<TerrainLayer> present, int side) {
        if (present.isEmpty()) {
            return stretched(GREY, side);
        }
        TerrainLayer layer = present.get();
        Image tile = glb.textures
                .follow(layer.owner(), layer.textureSlot())
                .flatMap(texture ->
                        decode(texture, side / Math.abs(tilesOf(layer, 0)), side / Math.abs(tilesOf(layer, 1))))
                .orElse(GREY);
        return sampler(tile, side, placeIn(layer, 0, tile.width()), placeIn(layer, 1, tile.height()));
    }

    private Sampler sampler(Image image, int side, DoubleUnaryOperator alongX, DoubleUnaryOperator alongZ) {
        hold(image.rgba().length + 24L * side);
        return new Sampler(image, new Taps(side, image.width(), alongX), new Taps(side, image.height(), alongZ));
    }

    private DoubleUnaryOperator placeIn(TerrainLayer layer, int axis, int pixels) {
        double tiles = tilesOf(layer, axis);
        double start = FloatArrays.finite(layer.tileOffset())[axis] / size[axis];
        return fraction -> (fraction + start) * tiles * pixels - 0.5;
    }

    /** Returns how often a layer repeats along an axis. */
    private double tilesOf(TerrainLayer layer, int axis) {
        double tiles = (double) size[axis] / layer.tileSize()[axis];
        return Double.isFinite(tiles) ? tiles : 1;
    }

    /** A tint multiplies light, and the pixels are sRGB. */
    private static FloatBuffer tintOf(Optional<TerrainLayer> layer) {
        float[] tint = FloatArrays.finite(layer.map(TerrainLayer::tint).orElse(new float[] {1, 1, 1}));
        for (int channel = 0; channel < tint.length; channel++) {
            tint[channel] = (float) StrictMath.pow(Math.max(0, tint[channel]), 1 / GAMMA);
        }
        return FloatBuffer.wrap(tint);
    }

    /** Decodes a texture at no more than the size that it has in the result, where finer detail would be noise. */
    private Optional<Image> decode(Asset texture, double mostWidth, double mostHeight) {
        return glb.omissions.attempt(texture, () -> {
            StoredTexture stored = Textures.open(texture);
            int width = (int) Math.max(1, Math.min(stored.width(), Math.ceil(mostWidth)));
            int height = (int) Math.max(1, Math.min(stored.height(), Math.ceil(mostHeight)));
            int mip = 0;
            while (mip + 1 < stored.mipCount()
                    && stored.width() >> (mip + 1) >= width
                    && stored.height() >> (mip + 1) >= height) {
                mip++;
            }
            return stored.image(mip, 0, 0).scaled(width, height);
        });
    }

    private void hold(long bytes) {
        heldBytes += bytes;
        data.asset().limits().bufferSize(heldBytes, "its decoded layers");
    }
}
