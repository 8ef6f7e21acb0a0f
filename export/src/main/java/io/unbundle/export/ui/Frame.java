package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.draw.World;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.internal.Matrix;
import io.unbundle.model.Camera;
import io.unbundle.model.GameObject;
import java.util.List;
import java.util.Optional;

/**
 * What is on the screen, apart from the meshes, sprites and tiles that a glTF file of the same objects has.
 *
 * @param isLinear whether colours are blended as amounts of light, and not as sRGB values
 * @param views the cameras, in the order that they draw in
 * @param layers from back to front
 * @param masks what strokes are clipped to. Each may be clipped to an earlier one.
 * @param sprites the game objects of that file's sprites and tiles, by their {@code drawOrder}
 * @param focus the part of the screen's plane that has what was asked for, which may reach beyond the screen
 * @param hidden how many objects are inactive or switched off, whether or not they are drawn all the same
 * @param leftOut one line for each thing that the game would draw too
 */
public record Frame(
        Screen screen,
        Subject subject,
        boolean isLinear,
        List<View> views,
        List<Layer> layers,
        List<Stroke> masks,
        List<GameObject> sprites,
        Box focus,
        int hidden,
        List<String> leftOut) {

    /** A size in pixels. */
    public record Screen(int width, int height) {
        /** Returns it as a box whose lower left corner is the origin. */
        public Box box() {
            return new Box(0, 0, width, height);
        }
    }

    /** Whether what was asked for has meshes, sprites or tiles, and whether it is one UI or a part of one. */
    public record Subject(boolean hasModel, boolean isUi) {
        static Subject of(List<GameObject> roots) {
            return new Subject(
                    !roots.stream().allMatch(Prefabs::isEmpty),
                    roots.size() == 1 && roots.get(0).transform().isRectangle());
        }
    }

    /** A camera, and whether it fills its part of the screen with its background colour first. */
    public record View(World.Eye eye, boolean clears) {
        public Camera camera() {
            return eye.camera();
        }

        /** Returns its place in the world, column by column. */
        public float[] cells() {
            return cellsOf(eye.matrix());
        }
    }

    /**
     * A canvas, or a text that stands in the world.
     *
     * @param isOverlay whether it is drawn over all else, in pixels of the screen. Otherwise it is in the world.
     * @param view the only camera that draws it
     * @param cullingLayer the layer by which cameras see it
     * @param spritesBehind how many of the frame's sprites are drawn before it
     */
    public record Layer(
            boolean isOverlay, Optional<View> view, int cullingLayer, int spritesBehind, List<Stroke> strokes) {}

    /**
     * What one game object draws.
     *
     * @param mask the position of the mask that clips it, or -1
     */
    public record Stroke(GameObject owner, Matrix matrix, int mask, List<Shape> shapes) {
        /** Returns the matrix from its plane to the screen or the world, column by column. */
        public float[] cells() {
            return cellsOf(matrix);
        }
    }

    private static float[] cellsOf(Matrix matrix) {
        float[] cells = new float[16];
        matrix.store(cells, 0);
        return cells;
    }
}
