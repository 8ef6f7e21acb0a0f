package io.unbundle.viewer;

import io.unbundle.Address;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.page.PageData;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.serialized.Asset;

/** What an object is, and where it lies. */
record FactRoutes(Shown shown) {
    void addTo(RouteTable routes) {
        routes.get("object", RouteTable.json(this::facts));
    }

    /** This never fails for a damaged object, so that its panel can say what it is. */
    PageJson facts(Call call) {
        Asset asset = shown.asset(call);
        ListedObject object = shown.listing().withAllDetails().describe(asset);
        return shown.link(asset, PageData.nameOf(object))
                .and("path", object.container())
                .and("script", object.script())
                .and("details", PageData.detailsOf(object))
                .and("size", asset.size() + object.streamSize())
                .and("id", asset.id())
                .and(
                        "address",
                        shown.build().addressOf(asset).map(Address::address).orElse(null));
    }
}
