package io.unbundle.export.ui;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Shape;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.UiFixture;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** A scene with one canvas, and the frames that it gives on a screen of 400 by 200. */
abstract class Screens {
    static final Frames.Options USUAL = new Frames.Options(Optional.of(new Frame.Screen(400, 200)), false);

    final BundleFixture file = new BundleFixture("ui");
    final UiFixture ui = new UiFixture(file);
    final Handle canvas = ui.canvas("Canvas");

    /** Adds a white rectangle. */
    Handle box(Handle parent, String name, double x, double y, double width, double height) {
        Handle element = ui.child(parent, name, x, y, width, height);
        ui.image(element, ui.none(), -1);
        return element;
    }

    Frame frame() {
        return frame(USUAL);
    }

    Frame frame(Frames.Options options) {
        try (Build build = Build.open("ui", file.bytes())) {
            return new Frames(build).of(new Scene("", build.files().get(0)), options);
        }
    }

    static List<Frame.Stroke> strokesOf(Frame frame) {
        return frame.layers().stream()
                .flatMap(layer -> layer.strokes().stream())
                .toList();
    }

    static List<Shape> shapesOf(Frame frame) {
        return strokesOf(frame).stream()
                .flatMap(stroke -> stroke.shapes().stream())
                .toList();
    }

    /** Returns each stroke's name, and the left, top, width and height of all that it draws, from the upper left. */
    static List<String> placesIn(Frame frame) {
        return strokesOf(frame).stream()
                .map(stroke -> {
                    Box box = Bounds.of(
                                    List.of(new Frame.Stroke(stroke.owner(), stroke.matrix(), -1, stroke.shapes())),
                                    List.of())
                            .orElseThrow();
                    return stroke.owner().name() + " "
                            + words(box.left(), frame.screen().height() - box.top(), box.width(), box.height());
                })
                .toList();
    }

    static String words(double... numbers) {
        return DoubleStream.of(numbers)
                .mapToObj(number -> BigDecimal.valueOf(number)
                        .setScale(2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }
}
