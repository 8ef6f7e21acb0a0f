package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.Omissions;
import io.unbundle.export.draw.Paint;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.draw.SpriteShelf;
import io.unbundle.export.draw.Triangles;
import io.unbundle.export.typeset.TextBlock;
import io.unbundle.export.typeset.TextFormat;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what each element draws. One whose picture is missing is a faint box, and that is noted. */
final class Graphics {
    /** Each makes up to five shapes of one. */
    private static final int MOST_EFFECTS = 3;

    private static final Colour FAINT = Colour.WHITE.withAlpha(0.15);

    private final SpriteShelf sprites;
    private final Texts texts;
    private final Omissions omissions;

    private record Lettered(TextBlock text) implements Graphic {
        @Override
        public double preferred(int axis, double width) {
            return axis == 0 ? text.preferredWidth() : text.preferredHeight(width);
        }

        @Override
        public List<Shape> draw(Element element) {
            return text.draw(element.box());
        }
    }

    Graphics(SpriteShelf sprites, Texts texts, Omissions omissions) {
        this.sprites = sprites;
        this.texts = texts;
        this.omissions = omissions;
    }

    Optional<Graphic> of(Element element, Scaling scaling) {
        return element.script(Widget.GRAPHIC)
                .flatMap(script -> omissions.attempt(script.asset(), () -> read(element, script, scaling)))
                .flatMap(graphic -> graphic);
    }

    private Optional<Graphic> read(Element element, Script script, Scaling scaling) {
        omissions.addUnlessPlain(element.owner, script.asset(), script.fields().get("m_Material"));
        if (element.script(Widget.IMAGE).isPresent()) {
            return image(script, scaling);
        } else if (element.script(Widget.RAW_IMAGE).isPresent()) {
            return rawImage(element, script);
        } else if (element.script(Widget.TEXT).isPresent()) {
            return lettered(element, texts.ofText(script, scaling));
        } else if (element.script(Widget.TEXT_MESH_PRO).isPresent()) {
            return lettered(element, texts.ofTextMeshPro(script, element.components.hasWorldText()));
        }
        omissions.add(element.owner.asset(), "graphics that a script makes");
        return Optional.empty();
    }

    private Optional<Graphic> image(Script image, Scaling scaling) {
        Value slot = image.fields().get("m_Sprite");
        if (slot.asReference().isNull()) {
            return plain(image.colour("m_Color"));
        }
        return sprites.follow(image.asset(), slot)
                .<Graphic>map(geometry -> new SpriteImage(image, geometry, scaling))
                .or(() -> plain(FAINT));
    }

    private static Optional<Graphic> plain(Colour colour) {
        return Optional.of(element -> List.of(Shape.filling(element.box(), colour)));
    }

    private Optional<Graphic> rawImage(Element owner, Script image) {
        Value slot = image.fields().get("m_Texture");
        if (slot.asReference().isNull()) {
            return plain(image.colour("m_Color"));
        }
        Optional<Asset> texture = omissions.follow(image.asset(), slot, "Texture");
        if (texture.filter(found -> found.classId() != ClassIds.TEXTURE_2D).isPresent()) {
            omissions.add(owner.owner.asset(), "pictures that the game renders");
        }
        double[] uv = image.vector("m_UVRect", 4);
        Box part = new Box(uv[0], uv[1], uv[0] + uv[2], uv[1] + uv[3]);
        return texture.filter(found -> found.classId() == ClassIds.TEXTURE_2D)
                .map(found -> Paint.Picture.of(found, !Box.UNIT.with(part).equals(Box.UNIT)))
                .<Graphic>map(paint -> element ->
                        List.of(new Shape(new Triangles().add(element.box(), part), paint, image.colour("m_Color"))))
                .or(() -> plain(FAINT));
    }

    private Optional<Graphic> lettered(Element element, TextFormat format) {
        TextBlock text = new TextBlock(format);
        text.ignoredTags().forEach(tag -> omissions.add(element.owner.asset(), "<" + tag + "> tags"));
        return Optional.of(new Lettered(text));
    }

    /** Returns all that an element draws, with its shadows and outlines. TextMeshPro takes no notice of those. */
    List<Shape> draw(Element element) {
        List<Shape> shapes = element.graphic
                .flatMap(graphic -> omissions.attempt(element.owner.asset(), () -> graphic.draw(element)))
                .orElse(List.of());
        if (element.script(Widget.TEXT_MESH_PRO).isEmpty()) {
            List<Script> effects = element.components.scripts(Widget.SHADOW);
            if (effects.size() > MOST_EFFECTS) {
                omissions.add(element.owner.asset(), "shadows and outlines beyond the first " + MOST_EFFECTS);
            }
            for (Script effect : effects.subList(0, Math.min(effects.size(), MOST_EFFECTS))) {
                shapes = shadowed(shapes, effect);
            }
        }
        return shapes;
    }

    /** An outline is four shadows, one towards each corner. */
    private static List<Shape> shadowed(List<Shape> shapes, Script effect) {
        double[] distance = effect.vector("m_EffectDistance", 2);
        Colour colour = effect.colour("m_EffectColor");
        boolean fades = effect.flag("m_UseGraphicAlpha");
        List<Shape> all = new ArrayList<>();
        for (int corner = 0; corner < (effect.className().contains("Outline") ? 4 : 1); corner++) {
            for (Shape shape : shapes) {
                all.add(shape.recoloured(own -> fades ? colour.faded(own.alpha()) : colour)
                        .moved(corner < 2 ? distance[0] : -distance[0], corner % 2 == 0 ? distance[1] : -distance[1]));
            }
        }
        all.addAll(shapes);
        return all;
    }
}
