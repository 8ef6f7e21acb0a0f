package io.unbundle.export.ui;

import java.util.Optional;

/**
 * What a CanvasScaler makes of a screen.
 *
 * @param factor the pixels to a unit of the canvas
 * @param referencePixelsPerUnit a sprite with as many has one pixel to such a unit
 * @param textPixel the size in those units that UI Text is rounded to
 */
record Scaling(double factor, double referencePixelsPerUnit, double textPixel) {
    // Its modes, after a constant factor.
    private static final int WITH_SCREEN = 1;
    private static final int PHYSICAL = 2;

    // How it matches the screen, after by a mean of both sides.
    private static final int EXPAND = 1;
    private static final int SHRINK = 2;

    /** How many centimetres, millimetres, inches, points and picas make an inch. */
    private static final double[] UNITS_AN_INCH = {2.54, 25.4, 1, 72, 6};

    private static final double USUAL_REFERENCE = 100;

    Scaling {
        factor = Math.max(0.01, factor);
        referencePixelsPerUnit = referencePixelsPerUnit > 0 ? referencePixelsPerUnit : USUAL_REFERENCE;
    }

    static Scaling inWorld(Optional<Script> scaler) {
        return scaler.map(own -> new Scaling(
                        1,
                        own.number("m_ReferencePixelsPerUnit"),
                        1 / Math.max(0.01, own.number("m_DynamicPixelsPerUnit", 1))))
                .orElse(new Scaling(1, USUAL_REFERENCE, 1));
    }

    static Scaling onScreen(Optional<Script> scaler, double width, double height) {
        if (scaler.isEmpty()) {
            return inWorld(scaler);
        }
        Script own = scaler.get();
        double reference = own.number("m_ReferencePixelsPerUnit");
        double factor = own.number("m_ScaleFactor");
        if (own.integer("m_UiScaleMode") == PHYSICAL) {
            double units = UNITS_AN_INCH[Math.floorMod(own.integer("m_PhysicalUnit"), UNITS_AN_INCH.length)];
            factor = own.number("m_FallbackScreenDPI") / units;
            reference *= units / Math.max(1, own.number("m_DefaultSpriteDPI"));
        } else if (designedFor(own).isPresent()) {
            double across = width / designedFor(own).get().width();
            double up = height / designedFor(own).get().height();
            double byHeight = own.number("m_MatchWidthOrHeight");
            factor = switch (own.integer("m_ScreenMatchMode")) {
                case EXPAND -> Math.min(across, up);
                case SHRINK -> Math.max(across, up);
                default -> Math.pow(across, 1 - byHeight) * Math.pow(up, byHeight);
            };
        }
        return new Scaling(factor, reference, 1 / Math.max(0.01, factor));
    }

    /** Returns the screen on which a scaler that follows the screen's size has a factor of 1. */
    static Optional<Frame.Screen> designedFor(Script scaler) {
        double[] size = scaler.vector("m_ReferenceResolution", 2);
        return scaler.integer("m_UiScaleMode") == WITH_SCREEN
                ? Optional.of(new Frame.Screen((int) Math.max(1, size[0]), (int) Math.max(1, size[1])))
                : Optional.empty();
    }
}
