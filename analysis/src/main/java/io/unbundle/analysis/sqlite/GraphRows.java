package io.unbundle.analysis.sqlite;

import io.unbundle.Address;
import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.analysis.duplicates.Duplicate;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.internal.ScriptNames;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes what the scan has kept: bundles, objects, references and duplicates. Of the objects it reads only MonoScripts. */
final class GraphRows {
    private final ReferenceGraph scanned;
    private final ObjectGraph graph;
    private final Build build;
    private final BitSet selected;
    private final Database database;
    private final ScriptNames scripts;
    private final BatchInserter objects;
    private final BatchInserter refs;
    private final BatchInserter outsideRefs;
    private final Map<Bundle, Integer> numbers = new HashMap<>();
    private List<Duplicate> duplicates = List.of();

    GraphRows(ReferenceGraph scanned, BitSet selected, Database database) {
        this.scanned = scanned;
        graph = ObjectGraph.of(scanned);
        this.selected = selected;
        this.database = database;
        build = graph.build();
        scripts = new ScriptNames(build);
        objects = database.table("objects", 14);
        refs = database.table("refs", 2);
        outsideRefs = database.table("outside_refs", 4);
        build.bundles().forEach(bundle -> numbers.put(bundle, numbers.size()));
    }

    void writeObjects() {
        // In the order of their bytes, before their instances ask in any order.
        build.map(asset -> asset.is(MonoScript.TYPE), scripts::of, (script, name) -> {});
        writeFiles();
    }

    /** Does the slow work for {@link #writeRest}, which needs no database. */
    void prepare() {
        build.dependencies();
        duplicates = Duplicates.of(scanned)
                .filter(copy -> selected.get(graph.indexOf(copy)))
                .list();
    }

    void writeRest() {
        writeBundles();
        writeDependencies();
        writeDuplicates();
    }

    private void writeBundles() {
        BatchInserter bundles = database.table("bundles", 10);
        for (Bundle bundle : build.bundles()) {
            bundles.add(
                    numbers.get(bundle),
                    bundle.source(),
                    bundle.relativePath(),
                    bundle.name(),
                    bundle.format(),
                    bundle.unityVersion(),
                    bundle.compression().toString(),
                    bundle.size(),
                    bundle.data().size(),
                    bundle.downloadSize());
        }
    }

    private void writeDependencies() {
        BatchInserter table = database.table("dependencies", 6);
        Dependencies dependencies = build.dependencies();
        for (Bundle bundle : build.bundles()) {
            Set<Bundle> referenced = Set.copyOf(dependencies.referencedBy(bundle));
            Set<Bundle> declared = Set.copyOf(dependencies.declaredBy(bundle));
            Integer number = numbers.get(bundle);
            for (Bundle needed : dependencies.of(bundle)) {
                table.add(
                        number,
                        numbers.get(needed),
                        null,
                        referenced.contains(needed),
                        declared.contains(needed),
                        null);
            }
            for (Dependencies.Missing missing : dependencies.missing(bundle)) {
                table.add(
                        number,
                        null,
                        missing.name(),
                        !missing.file().isEmpty(),
                        missing.file().isEmpty(),
                        missing.file());
            }
        }
    }

    private void writeFiles() {
        BatchInserter files = database.table("files", 4);
        int fileNumber = 0;
        for (Bundle bundle : build.bundles()) {
            int bundleNumber = numbers.getOrDefault(bundle, -1);
            for (SerializedFile file : bundle.files()) {
                int number = fileNumber++;
                files.add(number, bundleNumber, file.name(), file.context().idOf(file) + ":");
                graph.objectsOf(file).filter(selected::get).forEach(object -> {
                    writeObject(object, bundleNumber, number);
                    writeReferences(object);
                });
            }
        }
    }

    private void writeObject(int object, int bundle, int file) {
        Asset asset = graph.asset(object);
        String container = asset.container();
        objects.add(
                object,
                bundle,
                file,
                asset.pathId(),
                asset.classId(),
                asset.type(),
                graph.name(object),
                container.isEmpty() ? null : container,
                container.isEmpty()
                        ? null
                        : build.addressOf(asset).map(Address::address).orElse(null),
                asset.size(),
                graph.streamSize(object),
                graph.isRead(object) ? graph.fingerprint(object) : null,
                asset.is(MonoBehaviour.TYPE) ? scriptOf(object) : null,
                graph.owner(object) == object ? null : graph.name(graph.owner(object)));
    }

    private @Nullable String scriptOf(int behaviour) {
        return Arrays.stream(graph.links(behaviour))
                .filter(link -> link >= 0)
                .mapToObj(graph::asset)
                .filter(target -> target.is(MonoScript.TYPE))
                .findFirst()
                .map(scripts::of)
                .orElse(null);
    }

    private void writeReferences(int object) {
        int[] links = graph.links(object);
        Arrays.sort(links);
        for (int i = 0; i < links.length; i++) {
            if (i > 0 && links[i] == links[i - 1]) {
                continue;
            }
            if (links[i] < 0) {
                OutsideTarget target = graph.outside(links[i]);
                String cause = target.cause().name().toLowerCase(Locale.ROOT).replace('_', '-');
                outsideRefs.add(object, target.file(), target.pathId(), cause);
            } else if (selected.get(links[i])) {
                refs.add(object, links[i]);
            }
        }
    }

    private void writeDuplicates() {
        BatchInserter facts = database.table("duplicate_facts", 5);
        BatchInserter copies = database.table("copies", 2);
        for (int number = 0; number < duplicates.size(); number++) {
            Duplicate duplicate = duplicates.get(number);
            facts.add(number, duplicate.type(), duplicate.name(), duplicate.size(), duplicate.wasted());
            for (Asset asset : duplicate.copies()) {
                int copy = graph.indexOf(asset);
                if (selected.get(copy)) {
                    copies.add(number, copy);
                }
            }
        }
    }
}
