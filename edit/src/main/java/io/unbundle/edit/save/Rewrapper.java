package io.unbundle.edit.save;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.edit.save.Destination.Target;
import io.unbundle.edit.save.FilledFile.Content;
import io.unbundle.edit.save.Staging.Made;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.SourcePath;
import io.unbundle.ondisk.InputFiles;
import io.unbundle.ondisk.SplitParts;
import io.unbundle.ondisk.StoredFile;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts new bytes where a file was read from: split, packed and compressed as it was. */
final class Rewrapper {
    /** The size of Unity's parts. */
    private static final int PART_SIZE = 1 << 20;

    private final Build build;
    private final Destination destination;
    private final Staging staging;
    private final Consumer<String> notes;
    private final Map<ByteSource, Repacking> webData = new LinkedHashMap<>();
    private final Map<Bundle, Set<Path>> written = new HashMap<>();
    private @Nullable InputFiles inputs;

    /** The new entries of WebGL data, with one of them and a bundle that they belong to. */
    private record Repacking(StoredFile entry, Bundle bundle, Map<String, ByteSource> entries) {}

    Rewrapper(Build build, Destination destination, Staging staging, Consumer<String> notes) {
        this.build = build;
        this.destination = destination;
        this.staging = staging;
        this.notes = notes;
    }

    /** Returns the files that were made for a bundle. */
    List<Path> filesOf(Bundle bundle) {
        return List.copyOf(written.getOrDefault(bundle, Set.of()));
    }

    /** Returns the file that will hold a place's bytes, or the first of them. */
    Target holderOf(StoredFile place, Bundle bundle) {
        return destination
                .of(place.named(), bundle)
                .orElseGet(() -> holderOf(place.named().archive().orElseThrow(), bundle));
    }

    Made put(StoredFile place, Bundle bundle, Content content) {
        Optional<Target> target = destination.of(place, bundle);
        if (target.isPresent()) {
            return write(target.get(), bundle, content);
        }
        Made made = staging.scratch(holderOf(place, bundle), content);
        put(place, bundle, made.bytes());
        return made;
    }

    void put(StoredFile place, Bundle bundle, ByteSource bytes) {
        if (destination.isInPlace() && ByteArrays.areEqual(place.bytes(), bytes)) {
            return;
        }
        if (!place.parts().isEmpty()) {
            putParts(place.parts(), bundle, bytes);
        } else if (place.compressedAs().isPresent()) {
            put(place.compressedAs().get(), bundle, channel -> {
                place.compress(bytes, Channels.newOutputStream(channel));
                return 0;
            });
        } else if (place.isWebEntry()) {
            webData.computeIfAbsent(
                            place.archive().orElseThrow().bytes(),
                            absent -> new Repacking(place, bundle, new LinkedHashMap<>()))
                    .entries
                    .put(place.entryName(), bytes);
        } else {
            put(place, bundle, Content.of(bytes));
        }
    }

    /** Adds a file to the folder that another lies in. */
    void putBeside(StoredFile place, String name, Bundle bundle, ByteSource bytes) {
        place.newSibling(name)
                .ifPresentOrElse(
                        entry -> put(entry, bundle, bytes),
                        () -> write(holderOf(place, bundle).sibling(name), bundle, Content.of(bytes)));
    }

    Made write(Target target, Bundle bundle, Content content) {
        checkIsNoInput(target);
        written.computeIfAbsent(bundle, absent -> new LinkedHashSet<>()).add(target.path());
        return staging.write(target, content);
    }

    private void checkIsNoInput(Target target) {
        if (target.replaced() == null) {
            inputs = inputs == null ? new InputFiles(build, target.path().getFileSystem()) : inputs;
            inputs.checkOutput(target.path());
        }
    }

    private void putParts(List<StoredFile> parts, Bundle bundle, ByteSource bytes) {
        long size =
                Math.max(1, parts.size() == 1 ? PART_SIZE : parts.get(0).bytes().size());
        int count = Math.toIntExact((bytes.size() + size - 1) / size);
        Target first = holderOf(parts.get(0), bundle);
        SourcePath name = SourcePath.of(SplitParts.stemOf(first.path()));
        for (int part = 0; part < count; part++) {
            ByteSource piece = bytes.slice(part * size, Math.min(size, bytes.size() - part * size));
            if (part < parts.size()) {
                put(parts.get(part), bundle, piece);
            } else {
                putBeside(parts.get(0), name.part(part), bundle, piece);
            }
        }
        // A player reads on until a part is missing, so none may be left from a longer file.
        for (int part = count; Files.exists(first.sibling(name.part(part)).path()); part++) {
            Target surplus = part < parts.size() ? holderOf(parts.get(part), bundle) : first.sibling(name.part(part));
            checkIsNoInput(surplus);
            staging.delete(surplus);
        }
        if (count < parts.size() && !destination.isInPlace()) {
            notes.accept(bundle + " has fewer parts now: delete "
                    + parts.get(count).name() + " and any later ones from the game");
        }
    }

    /** Writes the WebGL data that has new entries, the innermost first. */
    void finish() {
        while (!webData.isEmpty()) {
            Repacking changes = Collections.max(
                    webData.values(),
                    Comparator.comparingInt(
                            each -> each.entry.archive().orElseThrow().path().length()));
            StoredFile archive = changes.entry.archive().orElseThrow();
            webData.remove(archive.bytes());
            put(archive, changes.bundle, changes.entry.webDataWith(changes.entries));
        }
    }
}
