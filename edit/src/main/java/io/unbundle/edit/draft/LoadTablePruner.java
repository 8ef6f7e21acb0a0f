package io.unbundle.edit.draft;

import io.unbundle.model.AssetBundle;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes removed objects out of the tables that only say what to load: an AssetBundle's, and a scene's PreloadData. */
final class LoadTablePruner {

    private final Set<Reference> gone;

    /** For each position of the old preload table, and for its end, how many references before it stay. */
    private final int[] keptBefore;

    private final List<Value> preloads = new ArrayList<>();

    private LoadTablePruner(Value preloadTable, Set<Reference> gone) {
        this.gone = gone;
        keptBefore = new int[preloadTable.size() + 1];
        for (int i = 0; i < preloadTable.size(); i++) {
            if (!gone.contains(preloadTable.get(i).asReference())) {
                preloads.add(preloadTable.get(i));
            }
            keptBefore[i + 1] = preloads.size();
        }
    }

    static boolean areIn(Asset asset) {
        return asset.is(AssetBundle.TYPE) || asset.classId() == ClassIds.PRELOAD_DATA;
    }

    static Value without(Set<Reference> gone, Value holder) {
        String field = holder.has("m_Assets") ? "m_Assets" : "m_PreloadTable";
        LoadTablePruner tables = new LoadTablePruner(holder.get(field), gone);
        Value result = holder.with(field, tables.preloads);
        if (holder.has("m_Container")) {
            result = result.with("m_Container", tables.container(holder.get("m_Container")));
        }
        return holder.has("m_MainAsset") ? result.with("m_MainAsset", tables.moved(holder.get("m_MainAsset"))) : result;
    }

    private List<Object> container(Value pairs) {
        List<Object> kept = new ArrayList<>();
        for (Value pair : pairs) {
            if (!isGone(pair.get("second"))) {
                kept.add(List.of(pair.get("first"), moved(pair.get("second"))));
            }
        }
        return kept;
    }

    private boolean isGone(Value info) {
        return gone.contains(info.get("asset").asReference());
    }

    /** Returns an AssetInfo whose range covers what is left of the same references. */
    private Value moved(Value info) {
        if (isGone(info)) {
            return info.with("preloadIndex", 0).with("preloadSize", 0).with("asset", new Reference(0, 0));
        }
        long start = info.get("preloadIndex").asInt();
        long end = start + info.get("preloadSize").asInt();
        if (start < 0 || end < start || end >= keptBefore.length) {
            return info;
        }
        int index = keptBefore[(int) start];
        return info.with("preloadIndex", index).with("preloadSize", keptBefore[(int) end] - index);
    }
}
