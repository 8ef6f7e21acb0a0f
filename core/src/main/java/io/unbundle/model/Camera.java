package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;

/** A component that shows the scene, looking along the +Z axis of its game object. */
public final class Camera extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Camera> TYPE = AssetType.of(Camera::new, ClassIds.CAMERA);

    /** What lies behind all that a camera draws. */
    public enum Backdrop {
        SKYBOX,
        COLOR,
        /** What the cameras before it have drawn. */
        KEPT
    }

    private Camera(Asset asset) {
        super(asset);
    }

    /** Tells whether it is enabled. */
    public boolean isEnabled() {
        return flag("m_Enabled");
    }

    /** Tells whether it draws to the first display, and not to another or into a texture. */
    public boolean drawsToScreen() {
        return integer("m_TargetDisplay", 0) == 0
                && value().get("m_TargetTexture").asReference().isNull();
    }

    /** Returns its turn among the cameras. The lowest draws first. */
    public float depth() {
        return number("m_Depth", 0);
    }

    /** Tells whether it has no perspective. */
    public boolean isOrthographic() {
        return flag("orthographic");
    }

    /** Returns half the height that it sees if it is orthographic. */
    public float orthographicSize() {
        return number("orthographic size", 0);
    }

    /** Returns the angle from its lower to its upper edge if it is not, in degrees. */
    public float fieldOfView() {
        return number("field of view", 0);
    }

    /** Returns the distance from which it sees. An orthographic camera's may be negative. */
    public float near() {
        return number("near clip plane", 0);
    }

    /** Returns the distance up to which it sees. */
    public float far() {
        return number("far clip plane", 0);
    }

    /** Returns what it starts from. */
    public Backdrop backdrop() {
        return switch (integer("m_ClearFlags", 1)) {
            case 1 -> Backdrop.SKYBOX;
            case 2 -> Backdrop.COLOR;
            default -> Backdrop.KEPT;
        };
    }

    /** Returns the colour of its backdrop as r, g, b and a, which also stands in for a skybox that a scene lacks. */
    public float[] backgroundColor() {
        return vector(value().get("m_BackGroundColor"), 4);
    }

    /** Returns a bit for each {@link GameObject#layer} that it draws. */
    public int cullingMask() {
        return value().get("m_CullingMask").get("m_Bits").asInt();
    }

    /** Returns x, y, width and height of its part of the screen, as shares of the sides from the lower left. */
    public float[] viewport() {
        return vector(value().get("m_NormalizedViewPortRect"), 4);
    }
}
