package io.unbundle.export.draw;

import io.unbundle.Problem;
import io.unbundle.error.UnbundleException;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What a hierarchy has but its file or picture lacks, so that nothing is left out silently. */
public final class Omissions {
    private static final int MOST_NAMED = 3;
    private static final Set<String> PLAIN_MATERIALS =
            Set.of("Sprites-Default", "Sprite-Lit-Default", "Sprite-Unlit-Default", "Default UI Material");

    private final Set<String> lines = new LinkedHashSet<>();
    private final Map<String, Set<Asset>> ownersByLoss = new LinkedHashMap<>();
    private final Map<List<String>, Set<Long>> missing = new HashMap<>();
    private boolean reportedProblems;

    /** Resolves a reference, and notes it if it is not null and yet leads nowhere. */
    public Optional<Asset> follow(Asset owner, Value field, String kind) {
        Optional<Asset> target = owner.resolve(field);
        Reference reference = field.asReference();
        if (target.isEmpty() && !reference.isNull()) {
            String file = owner.file()
                    .external(reference.fileId())
                    .map(External::name)
                    .orElse(owner.file().name());
            Set<Long> ids = missing.computeIfAbsent(List.of(kind, file), key -> new HashSet<>());
            if (ids.add(reference.pathId())) {
                add(
                        ids.size() <= MOST_NAMED
                                ? kind + " " + reference.pathId() + " of " + file + " is not in the build"
                                : "more " + kind + " objects of " + file + " are not in the build");
            }
        }
        return target;
    }

    /** Reads a part that the whole can do without. If that fails, it is noted and added to the build's problems. */
    public <T> Optional<T> attempt(Asset part, Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (UnbundleException e) {
            part.file().context().report(e.at(part.location()));
            reportedProblems = true;
            boolean isOwn = e.location().isEmpty() || e.location().equals(part.location());
            add(part.type() + " " + part.name() + " is left out: "
                    + (isOwn ? e.reason() : Problem.of("", e).withoutRemedy()));
            return Optional.empty();
        }
    }

    public boolean reportedProblems() {
        return reportedProblems;
    }

    public void add(String line) {
        lines.add(line);
    }

    /** Notes that an object goes without something, such as "particles". All such objects share a line. */
    public void add(Asset owner, String loss) {
        ownersByLoss.computeIfAbsent(loss, key -> new LinkedHashSet<>()).add(owner);
    }

    /** Notes a sprite's or a graphic's material, unless it is one of those that only tint a picture. */
    public void addUnlessPlain(GameObject owner, Asset component, Value materialSlot) {
        component
                .resolve(materialSlot)
                .filter(material -> !PLAIN_MATERIALS.contains(material.name()))
                .ifPresent(material -> add(owner.asset(), "custom materials"));
    }

    public List<String> lines() {
        List<String> all = new ArrayList<>(lines);
        ownersByLoss.forEach((loss, owners) -> all.add(loss + " are left out of "
                + owners.stream().limit(MOST_NAMED).map(Asset::name).collect(Collectors.joining(", "))
                + (owners.size() > MOST_NAMED ? " and " + (owners.size() - MOST_NAMED) + " more" : "")));
        return List.copyOf(all);
    }
}
