package io.unbundle.viewer;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.analysis.page.PageData;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.page.Wording;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The build that a viewer shows, and how the page names its objects. */
record Shown(Build build, Predicate<Asset> filter, Wording wording, PageIds places, Listing listing) {
    Shown(Build build, Predicate<Asset> filter, Wording wording) {
        this(build, filter, wording, new PageIds(build), Listing.of(build));
    }

    /** Returns the object that a request is about. */
    Asset asset(Call call) {
        return places.find(call.text("o"));
    }

    /** Returns the scene that a request is about, if it is about one. */
    Optional<Scene> scene(Call call) {
        if (call.text("scene").isEmpty()) {
            return Optional.empty();
        }
        List<Scene> scenes = build.scenes();
        return Optional.of(scenes.get(call.index("scene", scenes.size())));
    }

    PageJson link(Asset asset) {
        return link(asset, PageData.nameOf(listing.describe(asset)));
    }

    PageJson link(Asset asset, String name) {
        return PageJson.of("place", places.of(asset)).and("name", name).and("type", asset.type());
    }
}
