package io.unbundle.edit.font;

import io.unbundle.Build;
import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.draft.Obstacle;
import io.unbundle.edit.draft.ValueMerger;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.model.FontAsset;
import io.unbundle.ondisk.DependantSearch;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Gives a Font another font file, and takes what came from the old one out of it and the font assets that draw from it.
 * The line height and ascent stay: the game's text boxes were made for them, and drop a line that does not fit.
 */
public record FontImporter(Build build, Function<Asset, Draft> drafts) {
    private static final String DATA = "m_FontData";

    public void replace(Asset font, byte[] bytes) {
        Draft draft = drafts.apply(font);
        Value old = draft.read(font);
        if (bytes.length > 0 && ByteArrays.areEqual(old.get(DATA).asSource(), ByteSource.of(bytes))) {
            return;
        }
        FontFile file = Attempt.onUsersFile(() -> FontFile.read(bytes));
        if (old.find("m_CharacterRects").map(Value::size).orElse(0) > 0) {
            throw new UsageException("its glyphs were drawn into a texture at import, so it uses no font file");
        }
        try (DependantSearch dependants = new DependantSearch(build, draft.bundle())) {
            FontUsers users = new FontUsers(font);
            dependants
                    .all()
                    .forEach(other -> users.search(other, other.opened() ? this::edited : UnaryOperator.identity()));
            List<Obstacle> obstacles = new ArrayList<>();
            List<ClearedFont> cleared = clearable(users, file, obstacles);
            obstacles.addAll(unknowns(users, dependants));
            if (!obstacles.isEmpty() && !draft.isForced()) {
                throw obstacles.get(0).refusal("it stays, since the game may draw wrong letters");
            }
            // The old font's kerning would push the new letters into each other.
            draft.change(
                    font, value -> ValueMerger.withFields(value, Map.of(DATA, bytes, "m_KerningValues", List.of())));
            cleared.forEach(this::clear);
            obstacles.forEach(obstacle -> draft.note(font + ": the game may draw wrong letters: " + obstacle.reason()));
            noteUnchanged(draft, font, users);
        }
    }

    private FontAsset edited(FontAsset found) {
        try {
            return found.with(drafts.apply(found.asset()).read(found.asset()));
        } catch (UsageException | UnbundleException onlyRead) {
            return found;
        }
    }

    /** Returns the font assets that must change and may, and says what stands in the way of the others. */
    private List<ClearedFont> clearable(FontUsers users, FontFile file, List<Obstacle> obstacles) {
        List<ClearedFont> clearable = new ArrayList<>();
        for (FontAsset user : users.dynamic) {
            ClearedFont cleared = new ClearedFont(user, file);
            if (!cleared.differs()) {
                continue;
            }
            if (mayChange(user.asset())
                    && cleared.atlases()
                            .allMatch(atlas -> atlas.filter(this::mayChange).isPresent())) {
                clearable.add(cleared);
            } else {
                obstacles.add(new Obstacle(describe(user) + " has data of the old font, and it or its atlas"
                        + " is not among the files being edited; edit a folder that holds them all"));
            }
        }
        return clearable;
    }

    private boolean mayChange(Asset asset) {
        try {
            return build.files().contains(asset.file()) && drafts.apply(asset).isPresent(asset.file());
        } catch (UsageException onlyRead) {
            return false;
        }
    }

    /** Says where a font asset may have been missed. */
    private List<Obstacle> unknowns(FontUsers users, DependantSearch dependants) {
        return Stream.concat(
                        users.unread.stream()
                                .filter(FontUsers::mayBeFontAsset)
                                .map(script -> new Obstacle(script + " may be a font asset that uses it,"
                                        + " and cannot be read; open the whole player, or give its assemblies")),
                        dependants.gaps().map(gap -> Obstacle.unsearched("font assets", gap)))
                .toList();
    }

    private void clear(ClearedFont cleared) {
        Asset asset = cleared.old().asset();
        Draft draft = drafts.apply(asset);
        draft.change(asset, value -> cleared.fields());
        cleared.atlases()
                .flatMap(Optional::stream)
                .forEach(atlas -> drafts.apply(atlas).change(atlas, ClearedFont::emptiedAtlas));
        draft.note(describe(cleared.old()) + " is cleared, so that the game fills it from the new font");
    }

    private static String describe(FontAsset user) {
        return user.asset() + ": the font asset " + user.name();
    }

    private static void noteUnchanged(Draft draft, Asset font, FontUsers users) {
        users.lookalikes.forEach(lookalike -> draft.note(
                describe(lookalike) + " is static and uses no Font, so the text that it draws keeps the old letters"));
        List<Asset> others = users.unread.stream()
                .filter(script -> !FontUsers.mayBeFontAsset(script))
                .toList();
        if (!others.isEmpty()) {
            draft.note(font + ": scripts that refer to it, cannot be read and are no font assets stay as they are: "
                    + others.size() + ", such as " + others.get(0));
        }
    }
}
