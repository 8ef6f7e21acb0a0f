package io.unbundle.export.image;

import io.unbundle.export.image.SpinePages.Page;
import io.unbundle.internal.Slashes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the pages in the text of a Spine atlas, whose regions are given in pixels of those pages. */
final class SpineAtlas {
    private static final Pattern SIZE = Pattern.compile("size\\s*:\\s*([1-9]\\d{0,4})\\s*,\\s*([1-9]\\d{0,4})");

    private SpineAtlas() {}

    /** A page is a name after an empty line, with its fields below. Each further name is a region, with a size too. */
    static List<Page> pagesOf(String text) {
        List<Page> pages = new ArrayList<>();
        boolean awaitsPage = true;
        String page = "";
        for (String line : (Iterable<String>) text.replace("\uFEFF", "").lines().map(String::strip)::iterator) {
            Matcher size = SIZE.matcher(line);
            if (!line.contains(":")) {
                page = awaitsPage ? line : "";
                awaitsPage = line.isEmpty();
            } else if (!page.isEmpty() && size.matches()) {
                pages.add(new Page(
                        Slashes.nameOf(page).replaceFirst("\\.[^.]*\\z", ""),
                        Integer.parseInt(size.group(1)),
                        Integer.parseInt(size.group(2))));
            }
        }
        return pages;
    }
}
