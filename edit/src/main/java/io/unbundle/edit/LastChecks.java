package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.model.AssetBundle;
import io.unbundle.ondisk.Dependants;
import io.unbundle.ondisk.Referrer;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What waits until an edit is saved, because later changes may mend it: references to removed objects, and sprites. */
record LastChecks(Build build, Edit edit, Removals removals, Map<SerializedFile, FileEdit> files) {

    void run() {
        edit.followers().check(edit);
        if (!removals.isEmpty()) {
            finishRemovals();
            if (!edit.isForced()) {
                checkUsers();
            }
        }
    }

    private void finishRemovals() {
        List<SerializedFile> own =
                edit.bundle().files().stream().filter(edit::isPresent).toList();
        for (SerializedFile file : own) {
            Set<Reference> gone = removals.seenFrom(new Referrer(file, true));
            for (Asset asset : file.assets()) {
                boolean removed = !edit.holds(asset);
                if (removed && asset.is(AssetBundle.TYPE) && !edit.isForced()) {
                    throw Removals.refusal(asset + " is the table of contents, without which nothing can be loaded");
                }
                if (!removed && !gone.isEmpty() && LoadTables.areIn(asset)) {
                    edit.change(asset, tables -> LoadTables.without(gone, tables));
                }
            }
        }
    }

    /** Looks at what uses the removed objects, in the opened files and in those nearby. */
    private void checkUsers() {
        try (Dependants dependants = new Dependants(build, edit.bundle())) {
            List<Removals.User> users = new ArrayList<>();
            for (SerializedFile file : build.files()) {
                if (!build.bundleOf(file).equals(edit.bundle()) || edit.isPresent(file)) {
                    users.add(new Removals.User(
                            new Referrer(file, true),
                            files.containsKey(file) ? files.get(file).reopen() : file));
                }
            }
            dependants.nearby().forEach(other -> users.add(new Removals.User(other, other.file())));
            removals.check(build, users, Set.copyOf(edit.bundle().files()), dependants);
        }
    }
}
