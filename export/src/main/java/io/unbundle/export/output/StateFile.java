package io.unbundle.export.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.json.ValueJson;
import java.io.BufferedReader;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The files written into a folder, as JSON Lines. A line is added as each appears, so a killed run loses none. */
public final class StateFile {
    private static final String FORMAT = "unbundle-extract";
    private static final int VERSION = 1;
    private static final List<String> FIELDS = List.of("origin", "pathId", "path", "output", "inputs", "content");

    private StateFile() {}

    /**
     * Returns the last entry for each key and file, oldest first, unless a later line gives the file other bytes. A
     * damaged line is left out, which makes its file a stranger's: kept.
     */
    public static Collection<StateEntry> read(Path file) throws IOException {
        Map<Map.Entry<FileKey, String>, StateEntry> entries = new LinkedHashMap<>();
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return entries.values();
        }
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw notAStateFile(file);
        }
        JsonFactory factory = new JsonFactory();
        Map<String, String> origins = new HashMap<>();
        Map<String, Long> contents = new HashMap<>();
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
            String line = lines.readLine();
            if (line != null) {
                checkHeader(fieldsOf(line, factory), file);
            }
            while ((line = lines.readLine()) != null) {
                entryOf(fieldsOf(line, factory), origins).ifPresent(entry -> {
                    entries.remove(Map.entry(entry.key(), entry.output()));
                    entries.put(Map.entry(entry.key(), entry.output()), entry);
                    contents.put(entry.output(), entry.content());
                });
            }
        }
        entries.values().removeIf(entry -> !Objects.equals(contents.get(entry.output()), entry.content()));
        Map<FileKey, String> last = new HashMap<>();
        entries.values().forEach(entry -> last.put(entry.key(), entry.output()));
        Set<String> current = new HashSet<>(last.values());
        // A file that several objects shared no longer stands for the one that has left it.
        entries.values()
                .removeIf(entry -> !entry.output().equals(last.get(entry.key())) && current.contains(entry.output()));
        return entries.values();
    }

    /** Adds lines in one write, so that several processes can. A new file gets its header, which may then repeat. */
    static void append(Path file, List<StateEntry> entries) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(
                file, StandardOpenOption.CREATE, StandardOpenOption.APPEND, LinkOption.NOFOLLOW_LINKS)) {
            boolean isNew = channel.size() == 0;
            Channels.newOutputStream(channel).write(AtomicFile.bytesOf(out -> writeAll(isNew, entries, out)));
        }
    }

    /** Writes lines, and leaves the stream open. */
    static void writeAll(boolean withHeader, Collection<StateEntry> entries, OutputStream out) throws IOException {
        try (JsonGenerator json = ValueJson.generator(out)) {
            if (withHeader) {
                json.writeStartObject();
                json.writeStringField("format", FORMAT);
                json.writeNumberField("version", VERSION);
                json.writeEndObject();
                json.writeRaw('\n');
            }
            for (StateEntry entry : entries) {
                write(entry, json);
            }
        }
    }

    private static void write(StateEntry entry, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("output", entry.output());
        json.writeStringField("origin", entry.key().origin());
        json.writeNumberField("pathId", entry.key().pathId());
        json.writeStringField("path", entry.key().path());
        json.writeStringField("inputs", HexFormat.of().toHexDigits(entry.inputs()));
        json.writeStringField("content", HexFormat.of().toHexDigits(entry.content()));
        if (!entry.leftOut().isEmpty()) {
            json.writeStringField("leftOut", entry.leftOut());
        }
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private static void checkHeader(Map<String, String> header, Path file) {
        if (!FORMAT.equals(header.get("format"))) {
            throw notAStateFile(file);
        }
        if (!String.valueOf(VERSION).equals(header.get("version"))) {
            throw new UnsupportedFormatException("it is of version " + header.get("version")
                            + ", and this release reads version " + VERSION + "; use a later release or another folder")
                    .at(file.toString());
        }
    }

    private static RuntimeException notAStateFile(Path file) {
        return new CorruptDataException("it is not the state of an extraction; move it away or use another folder")
                .at(file.toString());
    }

    private static Optional<StateEntry> entryOf(Map<String, String> fields, Map<String, String> origins) {
        if (!fields.keySet().containsAll(FIELDS)) {
            return Optional.empty();
        }
        try {
            FileKey key = new FileKey(
                    origins.computeIfAbsent(fields.getOrDefault("origin", ""), origin -> origin),
                    Long.parseLong(fields.getOrDefault("pathId", "")),
                    fields.getOrDefault("path", ""));
            return Optional.of(new StateEntry(
                    key,
                    fields.getOrDefault("output", ""),
                    Long.parseUnsignedLong(fields.getOrDefault("inputs", ""), 16),
                    Long.parseUnsignedLong(fields.getOrDefault("content", ""), 16),
                    fields.getOrDefault("leftOut", "")));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Gives no fields for a line that is not a whole JSON object. */
    private static Map<String, String> fieldsOf(String line, JsonFactory factory) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser json = factory.createParser(line.getBytes(StandardCharsets.UTF_8))) {
            if (json.nextToken() == JsonToken.START_OBJECT) {
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    json.nextToken();
                    fields.put(name, json.getText());
                    json.skipChildren();
                }
            }
            return fields;
        } catch (JsonProcessingException | CharConversionException e) {
            return Map.of();
        }
    }
}
