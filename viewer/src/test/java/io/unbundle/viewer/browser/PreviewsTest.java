package io.unbundle.viewer.browser;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.viewer.Showroom;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Pictures, fonts and models. */
class PreviewsTest extends ShowroomPages {
    @Test
    void aTextureShowsEachChannelMipAndFace() {
        show("Texture2D", "Flag");
        browser.expectValue(PIXELS, "0,0,255,255,0,0,0,0");
        browser.click(".panel button", "+");
        browser.expectValue("document.querySelector('.sheet').offsetWidth", "32");
        browser.go("objects?channels=rgb&o=" + place("Texture2D", "Flag"));
        browser.expectValue(PIXELS, "0,0,255,255,255,255,0,255");
        browser.click(".segments a:nth-child(4)", "G");
        browser.expectValue(PIXELS, "0,0,0,255,255,255,255,255");
        browser.click("option", "Mip 1");
        browser.expectValue(PIXELS, "9,9,9,255");

        show("Cubemap", "Sky");
        browser.click("option", "Face −Z");
        browser.expectValue(PIXELS + "[0]", "60");
    }

    @Test
    void aSpriteIsMarkedInItsTexture() {
        show("Sprite", "Corner");
        browser.expectValue(PIXELS, "255,0,0,255");
        browser.click(".segments a", "In its texture");
        browser.expectValue(
                "document.querySelector('.area')?.style.cssText", "left: 0%; bottom: 0%; width: 50%; height: 50%;");
    }

    @Test
    void aClipThatSwapsSpritesIsAPicture() {
        show("AnimationClip", "Blink");
        browser.expectValue("document.querySelector('.flipbook img')?.naturalWidth > 0", "true");
    }

    @Test
    void aDamagedObjectFailsItsOwnPanel() {
        show("Texture2D", "Torn");
        browser.expectWithin(".panel .failure", "This cannot be shown");
        browser.click(".panel a", "Fields");
        browser.expectWithin(".panel .row", "m_Width8");
    }

    @Test
    void aFontSetsItsSample() {
        assumeTrue(Files.exists(Showroom.FONT));
        show("Font", "Typewriter");
        browser.expectValue("[...document.fonts].map(font => font.status)", "loaded");
        browser.expectWithin(".specimen", "Sphinx");
    }

    @Test
    void aPrefabIsDrawnWithItsClipPlaying() {
        show("GameObject", "Sail");
        browser.expect(".panel option:checked", "Drift");
        // The canvas can be read only in the frame that draws it, and only a playing clip draws every frame.
        browser.run("""
                window.drawn = new Set();
                const look = () => {
                    window.drawn.add(document.querySelector('.model canvas')?.toDataURL());
                    window.drawn.size < 4 && requestAnimationFrame(look);
                };
                requestAnimationFrame(look);""");
        browser.expectValue("window.drawn.size", "4");
        show("Mesh", "Triangle");
        browser.expectWithin(".panel .facts", "3 vertices");
        browser.expect(".model[aria-busy=false] canvas", "");
    }
}
