package io.unbundle.export.ui;

import io.unbundle.Scene;
import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.DrawOrder;
import io.unbundle.export.draw.Omissions;
import io.unbundle.export.draw.SpriteShelf;
import io.unbundle.export.draw.World;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.typeset.Typefaces;
import io.unbundle.export.ui.Frame.Layer;
import io.unbundle.export.ui.Frame.Screen;
import io.unbundle.export.ui.Frame.Stroke;
import io.unbundle.export.ui.Frame.Subject;
import io.unbundle.export.ui.Frame.View;
import io.unbundle.internal.Matrix;
import io.unbundle.model.Camera;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import io.unbundle.model.Sorting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts one frame together: it gives each UI its screen and its place, and sorts them among the sprites. */
final class Composer {
    private static final Screen USUAL = new Screen(1920, 1080);

    /** What a new CanvasScaler has, and so says nothing of the game. */
    private static final Screen UNCHANGED = new Screen(800, 600);

    private static final int LEAST_SIDE = 100;
    private static final int LONGEST_SIDE = 8192;

    private final ProjectSettings settings;
    private final Frames.Options options;
    private final Omissions omissions = new Omissions();
    private final Hierarchy hierarchy;
    private final Graphics graphics;
    private final Painter painter;
    private final List<Sorted> layers = new ArrayList<>();

    private record Sorted(Sorting sorting, double distance, Layer layer) {}

    Composer(Sprites sprites, ProjectSettings settings, Frames.Options options) {
        this.settings = settings;
        this.options = options;
        hierarchy = new Hierarchy(omissions, options.showsHidden());
        graphics = new Graphics(
                new SpriteShelf(sprites, omissions),
                new Texts(new Typefaces(omissions, settings::fallbackFonts)),
                omissions);
        painter = new Painter(graphics, hierarchy::isRevealed);
    }

    Frame ofScene(Scene scene) {
        List<GameObject> roots = scene.roots();
        World world = new World(roots.stream().flatMap(GameObject::descendants).toList());
        DrawOrder order = new DrawOrder(world);
        List<View> views = world.eyes().stream().map(this::viewOf).toList();
        List<GameObject> shown = hierarchy.shownOf(roots);
        List<GameObject> tops = hierarchy.topsAmong(shown, false);
        Screen screen = screenFor(tops);
        for (GameObject top : tops) {
            Ui ui = new Ui(hierarchy.elementsFrom(top), screen, views, graphics);
            add(
                    ui,
                    ui.top(),
                    ui.isInWorld() ? world.above(top).times(ui.top().local()) : ui.onScreen(),
                    ui.isOverlay(),
                    order);
        }
        if (views.stream().anyMatch(view -> view.camera().backdrop() == Camera.Backdrop.SKYBOX) && hasSkybox(scene)) {
            omissions.add("the skybox is left out");
        }
        return finish(screen, views, Subject.of(roots), world, order, shown, screen.box());
    }

    private static boolean hasSkybox(Scene scene) {
        return scene.file().assets().stream()
                .filter(asset -> asset.classId() == ClassIds.RENDER_SETTINGS && asset.hasEngineLayout())
                .anyMatch(asset -> asset.peek("m_SkyboxMaterial")
                        .filter(slot -> !slot.asReference().isNull())
                        .isPresent());
    }

    /** In the Universal Render Pipeline, a camera of any type but the first is drawn over another. */
    private View viewOf(World.Eye eye) {
        boolean isStacked = hierarchy
                .componentsOf(eye.owner())
                .script(Widget.CAMERA_DATA)
                .filter(data -> data.flag("m_CameraType"))
                .isPresent();
        return new View(eye, !isStacked && eye.camera().backdrop() != Camera.Backdrop.KEPT);
    }

    /** No camera of its own counts. What stands in the world is shown flat, unless there is a model to show it with. */
    Frame ofObject(GameObject object) {
        Optional<GameObject> whole = hierarchy.choose(object);
        World world = new World(object.descendants().toList());
        DrawOrder order = new DrawOrder(world);
        Subject subject = Subject.of(List.of(object));
        List<GameObject> shown = hierarchy.shownOf(List.of(object));
        List<GameObject> tops = whole.map(List::of).orElseGet(() -> hierarchy.topsAmong(shown, true));
        Screen screen = screenFor(tops);
        List<Box> boxes = new ArrayList<>();
        for (GameObject top : tops) {
            Ui ui = new Ui(hierarchy.elementsFrom(top), screen, List.of(), graphics);
            Element first = whole.isPresent() ? ui.elementOf(object) : ui.top();
            boolean isPart = !first.equals(ui.top()) || ui.top().canvas().isEmpty();
            boolean isFlat = whole.isPresent() || !subject.hasModel() || !ui.isInWorld();
            Matrix matrix = ui.isInWorld() && whole.isEmpty()
                    ? world.above(top).times(ui.top().local())
                    : isPart || ui.isInWorld() ? ui.upright(first) : ui.onScreen();
            List<Stroke> strokes = add(ui, first, matrix, isFlat, order);
            if (isFlat) {
                boxes.add(
                        isPart || ui.isInWorld()
                                ? Bounds.of(strokes, painter.masks()).orElse(Bounds.of(first.box(), matrix))
                                : screen.box());
            }
        }
        return finish(
                screen,
                List.of(),
                subject,
                world,
                order,
                shown,
                boxes.stream().reduce(Box::with).orElse(screen.box()));
    }

    private Screen screenFor(List<GameObject> tops) {
        Stream<Screen> designed = tops.stream()
                .flatMap(
                        top -> hierarchy.componentsOf(top).script(Widget.SCALER).flatMap(Scaling::designedFor).stream())
                .filter(screen -> !screen.equals(UNCHANGED));
        return options.screen()
                .orElseGet(() -> Stream.concat(designed, settings.screen().stream())
                        .filter(screen -> Math.min(screen.width(), screen.height()) >= LEAST_SIDE
                                && Math.max(screen.width(), screen.height()) <= LONGEST_SIDE)
                        .findFirst()
                        .orElse(USUAL));
    }

    private List<Stroke> add(Ui ui, Element first, Matrix matrix, boolean isOverlay, DrawOrder order) {
        List<Stroke> all = new ArrayList<>();
        painter.paint(ui.elements(), first, matrix).forEach((sorter, strokes) -> {
            Sorting sorting = sortingOf(sorter);
            int behind = order.countBehind(
                    sorting, matrix, Optional.of(sorter.owner).filter(text -> sorter.components.hasWorldText()));
            Layer layer = new Layer(isOverlay, ui.view(), ui.top().owner.layer(), behind, strokes);
            if (!strokes.isEmpty()) {
                layers.add(
                        isOverlay
                                ? new Sorted(new Sorting(0, sorting.order()), 0, layer)
                                : new Sorted(sorting, order.distanceTo(matrix), layer));
            }
            all.addAll(strokes);
        });
        return all;
    }

    private Sorting sortingOf(Element sorter) {
        return sorter.canvas()
                .map(settings::sortingOf)
                .or(() -> sorter.owner.component(Renderer.OF_MESH).map(Renderer::sorting))
                .orElse(new Sorting(0, 0));
    }

    private Frame finish(
            Screen screen,
            List<View> views,
            Subject subject,
            World world,
            DrawOrder order,
            List<GameObject> shown,
            Box focus) {
        shown.forEach(hierarchy::noteUndrawn);
        layers.sort(Comparator.comparing(Sorted::sorting).thenComparingDouble(sorted -> -sorted.distance));
        return new Frame(
                screen,
                subject,
                settings.isLinear(),
                views,
                layers.stream().map(Sorted::layer).toList(),
                painter.masks(),
                order.renderers(),
                focus,
                hierarchy.countHidden(world.members()),
                omissions.lines());
    }
}
