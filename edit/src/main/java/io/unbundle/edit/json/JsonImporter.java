package io.unbundle.edit.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.edit.draft.Draft;
import io.unbundle.error.UsageException;
import io.unbundle.export.extract.Extraction;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.Lazy;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Reads edited JSON: the rows of {@code dump --json}, on a line each, spread over lines or in an array, or the fields
 * of one object as extraction writes them.
 */
public final class JsonImporter {
    private final Build build;
    private final List<Bundle> bundles;
    private final Consumer<String> notes;
    private final JsonChanges changes;
    private final Lazy<Map<String, List<SerializedFile>>> filesByName = new Lazy<>(this::indexFiles);

    public JsonImporter(Build build, List<Bundle> bundles, Function<Asset, Draft> drafts, Consumer<String> notes) {
        this.build = build;
        this.bundles = bundles;
        this.notes = notes;
        changes = new JsonChanges(drafts, notes);
    }

    /**
     * Changes the objects that differ from a file's values, or none, and returns them.
     *
     * @param owner the object that fields without an id are for
     */
    public List<Asset> apply(Path file, Optional<Asset> owner) {
        return read(
                file,
                fields -> owner.ifPresentOrElse(
                        asset -> changes.takeUnverified(asset, fields), () -> takeWhereItLies(file, fields)));
    }

    /** Does the same for a file that is known to have been extracted from an object as the build has it. */
    public List<Asset> applyExtracted(Path file, Asset owner) {
        return read(file, fields -> changes.takeExtracted(owner, fields, true));
    }

    private List<Asset> read(Path file, Consumer<Object> takeFields) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = JsonInput.FACTORY.createParser(in)) {
            build.limits().bufferSize(Files.size(file), "the size of " + file);
            readAll(json, file, takeFields);
        } catch (IOException e) {
            throw new UsageException(file + ": " + IoErrors.describe(e), e);
        }
        return changes.commit(file);
    }

    private void readAll(JsonParser json, Path file, Consumer<Object> takeFields) throws IOException {
        int line = 1;
        try {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                line = json.currentTokenLocation().getLineNr();
                if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    Object data = JsonInput.read(json);
                    if (isFields(data)) {
                        takeFields.accept(data);
                    } else {
                        takeRow(data);
                    }
                }
            }
        } catch (JsonProcessingException e) {
            throw new UsageException(
                    file + ", line " + json.currentLocation().getLineNr() + ": " + JsonInput.reasonOf(e), e);
        } catch (UsageException e) {
            throw e.at(file + ", line " + line);
        }
    }

    /** A script may have fields named id and value too, but a row has none of Unity's. */
    private static boolean isFields(Object data) {
        return data instanceof Map<?, ?> struct
                ? struct.keySet().stream().anyMatch(name -> name.toString().startsWith("m_"))
                : data instanceof List<?> repeatsNames
                        && !repeatsNames.isEmpty()
                        && repeatsNames.get(0) instanceof Map.Entry<?, ?> first
                        && first.getKey().toString().startsWith("m_");
    }

    private void takeWhereItLies(Path file, Object fields) {
        Set<Asset> changedSince = new HashSet<>();
        List<Asset> owners = Extraction.objectsOf(build, file, changedSince::add);
        if (owners.isEmpty()) {
            throw new UsageException(
                    "these are an object's fields without its id, outside the folder that they were extracted to;"
                            + " select the object");
        }
        owners.forEach(asset -> changes.takeExtracted(asset, fields, !changedSince.contains(asset)));
    }

    private void takeRow(Object data) {
        if (!(data instanceof Map<?, ?> row)
                || !(row.get("id") instanceof String id)
                || !(row.containsKey("value") || row.containsKey("error"))) {
            throw new UsageException("a row of dump --json is needed, with one id and one value");
        }
        Object value = row.get("value");
        if (value == null) {
            notes.accept("the row of " + id + " has no value, so that object stays as it is");
            return;
        }
        Asset asset = find(id).orElseThrow(() -> new UsageException(
                (bundles.size() == 1 ? bundles.get(0) : "the build") + " has no object with the id " + id));
        if (row.containsKey("type") && !asset.type().equals(row.get("type"))) {
            throw new UsageException("the row is of a " + row.get("type") + ", but its id is of " + asset);
        }
        // A tool may have rounded the path id, which is why the id names the object.
        if (row.get("pathId") instanceof BigDecimal given && given.doubleValue() != (double) asset.pathId()) {
            throw new UsageException("the row's pathId " + given + " does not agree with its id " + id);
        }
        JsonInput.member(row, "checksum")
                .ifPresentOrElse(
                        checksum -> changes.takeDumped(asset, value, checksum.toString()),
                        () -> changes.takeUnverified(asset, value));
    }

    /** The source in a long id counts only among files of one name, since the file may have been copied or moved. */
    private Optional<Asset> find(String id) {
        int colon = id.lastIndexOf(':');
        String name = id.substring(0, Math.max(0, colon));
        try {
            long pathId = Long.parseLong(id.substring(colon + 1));
            List<Asset> found =
                    filesByName.get().getOrDefault(name.substring(name.lastIndexOf('#') + 1), List.of()).stream()
                            .flatMap(file -> file.find(pathId).stream())
                            .toList();
            return found.size() < 2
                    ? found.stream().findFirst()
                    : Optional.of(found.stream()
                            .filter(asset -> asset.id().equals(id))
                            .findFirst()
                            .orElseThrow(() -> new UsageException("the id " + id + " fits objects of " + found.size()
                                    + " files; name one of those")));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private Map<String, List<SerializedFile>> indexFiles() {
        return bundles.stream()
                .flatMap(bundle -> bundle.files().stream())
                .collect(Collectors.groupingBy(
                        file -> file.name().substring(file.name().lastIndexOf('#') + 1)));
    }
}
