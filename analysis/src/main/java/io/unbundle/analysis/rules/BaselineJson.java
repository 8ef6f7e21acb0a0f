package io.unbundle.analysis.rules;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.unbundle.analysis.rules.Baseline.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The baseline's file format. A field that it does not know is refused, since a misspelt one would be ignored. */
record BaselineJson(JsonParser json) {
    private static final int VERSION = 1;

    /** Adds "folder". It is written only where that is used. */
    private static final int VERSION_WITH_FOLDERS = 2;

    /** Deleting the last entry's line leaves a comma behind. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    static void write(List<Entry> entries, OutputStream out) throws IOException {
        String lines = entries.stream().map(BaselineJson::lineOf).collect(Collectors.joining(","));
        int version = entries.stream().allMatch(entry -> entry.folder().isEmpty()) ? VERSION : VERSION_WITH_FOLDERS;
        String text = "{\n  \"version\": " + version + ",\n  \"accepted\": [" + lines + "\n  ]\n}\n";
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String lineOf(Entry entry) {
        return "\n    {\"rule\": \"" + entry.rule() + "\", \"key\": " + quote(entry.key())
                + (entry.folder().isEmpty() ? "" : ", \"folder\": " + quote(entry.folder()))
                + (entry.rule().hasAmount() ? ", \"upTo\": " + entry.upTo() : "")
                + (entry.note().isEmpty() ? "" : ", \"note\": " + quote(entry.note())) + "}";
    }

    private static String quote(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    static List<Entry> read(InputStream in) throws IOException {
        try (JsonParser json = JSON.createParser(in)) {
            BaselineJson reader = new BaselineJson(json);
            try {
                return reader.readFile();
            } catch (JsonProcessingException e) {
                throw reader.corrupt(
                        "not valid JSON: " + e.getOriginalMessage().replaceFirst(" \\([^()]*\\[Source.*", ""));
            }
        } catch (CharConversionException e) {
            // Zero bytes at the start make the parser guess UTF-32, whose decoder fails like a disk.
            throw new CorruptDataException("the baseline is not text", e);
        }
    }

    private List<Entry> readFile() throws IOException {
        expect(JsonToken.START_OBJECT, "a baseline is a JSON object with \"version\" and \"accepted\"");
        List<Entry> entries = new ArrayList<>();
        boolean hasVersion = false;
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            switch (field) {
                case "version" -> {
                    checkVersion(number());
                    hasVersion = true;
                }
                case "accepted" -> {
                    expect(JsonToken.START_ARRAY, "\"accepted\" must be a list");
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        entries.add(readEntry());
                    }
                }
                default -> throw corrupt("a baseline has \"version\" and \"accepted\", but no \"" + field + "\"");
            }
        }
        if (!hasVersion) {
            throw corrupt("a baseline needs \"version\": " + VERSION);
        }
        if (json.nextToken() != null) {
            throw corrupt("there is more after the baseline's end");
        }
        return entries;
    }

    private static void checkVersion(long version) {
        if (version != VERSION && version != VERSION_WITH_FOLDERS) {
            throw new UnsupportedFormatException(
                    "the baseline has format version " + version + ", and this release reads versions 1 and 2");
        }
    }

    private Entry readEntry() throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw corrupt("an entry is an object with \"rule\" and \"key\"");
        }
        Optional<Rule> rule = Optional.empty();
        Optional<String> key = Optional.empty();
        long upTo = -1;
        String note = "";
        String folder = "";
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            switch (field) {
                case "rule" -> {
                    String name = text();
                    rule = Optional.of(
                            Rule.named(name).orElseThrow(() -> corrupt("there is no rule \"" + name + "\"")));
                }
                case "key" -> key = Optional.of(text());
                case "folder" -> folder = BuildFolders.normalized(text());
                case "upTo" -> upTo = number();
                case "note" -> note = json.nextToken() == JsonToken.VALUE_NULL ? "" : currentText();
                default ->
                    throw corrupt("an entry has \"rule\", \"key\", \"folder\", \"upTo\" and \"note\", but no \"" + field
                            + "\"");
            }
        }
        if (rule.isEmpty() || key.isEmpty()) {
            throw corrupt("an entry needs \"rule\" and \"key\"");
        }
        if (rule.get().hasAmount() && upTo < 0) {
            throw corrupt("an entry for " + rule.get() + " needs \"upTo\", the largest amount to accept");
        }
        return new Entry(rule.get(), key.get(), Math.max(0, upTo), note, folder);
    }

    private String text() throws IOException {
        json.nextToken();
        return currentText();
    }

    private String currentText() throws IOException {
        if (json.currentToken() != JsonToken.VALUE_STRING) {
            throw corrupt("\"" + json.currentName() + "\" must be text in quotes");
        }
        return json.getText();
    }

    private long number() throws IOException {
        String rule = "\"" + json.currentName() + "\" must be a whole number from 0, without quotes";
        expect(JsonToken.VALUE_NUMBER_INT, rule);
        if (json.getLongValue() < 0) {
            throw corrupt(rule);
        }
        return json.getLongValue();
    }

    private void expect(JsonToken token, String otherwise) throws IOException {
        if (json.nextToken() != token) {
            throw corrupt(otherwise);
        }
    }

    private CorruptDataException corrupt(String reason) {
        return new CorruptDataException("line " + json.currentLocation().getLineNr() + ": " + reason);
    }
}
