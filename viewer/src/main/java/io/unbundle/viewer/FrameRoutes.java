package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.Paint;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.ui.Frame;
import io.unbundle.export.ui.Frames;
import io.unbundle.model.Camera;
import io.unbundle.model.GameObject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The cameras and the UI of a scene or a game object, as {@code frame.js} describes them. */
record FrameRoutes(Shown shown, Frames frames) {
    private static final int LONGEST_SIDE = 16_384;

    void addTo(RouteTable routes) {
        routes.get("frame", routes.decoding(RouteTable.json(this::frame)));
    }

    private PageJson frame(Call call) {
        Optional<Frame.Screen> screen = Optional.of(
                        new Frame.Screen(call.index("width", LONGEST_SIDE), call.index("height", LONGEST_SIDE)))
                .filter(size -> size.width() > 0 && size.height() > 0);
        Frames.Options options = new Frames.Options(screen, !call.text("hidden").isEmpty());
        return describe(shown.scene(call)
                .map(scene -> frames.of(scene, options))
                .orElseGet(() -> frames.of(shown.asset(call).as(GameObject.TYPE), options)));
    }

    private PageJson describe(Frame frame) {
        return PageJson.of(
                        "screen", List.of(frame.screen().width(), frame.screen().height()))
                .and("hasModel", frame.subject().hasModel())
                .and("isUi", frame.subject().isUi())
                .and("isLinear", frame.isLinear())
                .andEach("views", frame.views(), FrameRoutes::describe)
                .andEach(
                        "layers",
                        frame.layers(),
                        layer -> PageJson.of("isOverlay", layer.isOverlay())
                                .and(
                                        "view",
                                        layer.view().map(frame.views()::indexOf).orElse(null))
                                .and("cullingLayer", layer.cullingLayer())
                                .and("spritesBehind", layer.spritesBehind())
                                .andEach("strokes", layer.strokes(), this::describe))
                .andEach("masks", frame.masks(), this::describe)
                .andEach("sprites", frame.sprites(), this::link)
                .and("focus", numbersOf(frame.focus()))
                .and("hidden", frame.hidden())
                .andEach("leftOut", frame.leftOut(), shown.wording().change()::apply);
    }

    private PageJson link(GameObject object) {
        return shown.link(object.asset(), object.name());
    }

    private static PageJson describe(Frame.View view) {
        Camera camera = view.camera();
        return PageJson.of("matrix", numbersOf(view.cells()))
                .and(
                        camera.isOrthographic() ? "halfHeight" : "angle",
                        camera.isOrthographic() ? camera.orthographicSize() : camera.fieldOfView())
                .and("near", camera.near())
                .and("far", camera.far())
                .and("viewport", numbersOf(camera.viewport()))
                .and("cullingMask", camera.cullingMask())
                .and("background", view.clears() ? numbersOf(camera.backgroundColor()) : null);
    }

    private PageJson describe(Frame.Stroke stroke) {
        return PageJson.of("owner", link(stroke.owner()))
                .and("matrix", numbersOf(stroke.cells()))
                .and("mask", stroke.mask())
                .andEach("shapes", stroke.shapes(), this::describe);
    }

    private PageJson describe(Shape shape) {
        return PageJson.of("corners", numbersOf(shape.triangles().toArray()))
                .andEach("colours", shape.colours(), FrameRoutes::numbersOf)
                .and("paint", describe(shape.paint()));
    }

    private PageJson describe(Paint paint) {
        if (paint instanceof Paint.Picture picture) {
            return PageJson.of("picture", shown.places().of(picture.source()))
                    .and("isSharp", picture.isSharp())
                    .and("repeats", picture.repeats())
                    .and("isAlphaOnly", picture.isAlphaOnly());
        } else if (paint instanceof Paint.Distance field) {
            return PageJson.of("picture", shown.places().of(field.atlas()))
                    .and("field", List.of(field.spread(), field.edge(), field.softness()));
        } else if (paint instanceof Paint.Words words) {
            return PageJson.of(
                    "words",
                    PageJson.of("text", words.text())
                            .and("font", words.font().map(shown.places()::of).orElse(null))
                            .and("isBold", words.isBold())
                            .and("isItalic", words.isItalic())
                            .and("width", words.width())
                            .and("growth", words.growth())
                            .and("bounds", numbersOf(words.bounds())));
        }
        return PageJson.of("picture", null);
    }

    private static List<Float> numbersOf(Colour colour) {
        return List.of(colour.red(), colour.green(), colour.blue(), colour.alpha());
    }

    private static double[] numbersOf(Box box) {
        return new double[] {box.left(), box.bottom(), box.right(), box.top()};
    }

    /** Floats are written with half the digits of doubles. */
    private static List<Float> numbersOf(float[] floats) {
        return IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList();
    }
}
