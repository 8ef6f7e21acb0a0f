package io.unbundle.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run of the command in this process, with what it printed. */
record Run(int status, String out, String err) {
    static final Path SAMPLE = Path.of("../testdata/sample");

    static Run of(Object... args) {
        return with(Map.of(), args);
    }

    static Run with(Map<String, String> environment, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(new Console(out, err, environment, Terminal.NONE), words);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Parses the output as JSON Lines. Whole numbers are Longs, or BigIntegers beyond that. */
    @SuppressWarnings("unchecked")
    List<Map<String, Object>> rows() {
        return out.lines().map(line -> (Map<String, Object>) parse(line)).toList();
    }

    List<Object> column(String name) {
        return rows().stream().map(row -> row.get(name)).toList();
    }

    static Object parse(String text) {
        try (JsonParser json = new JsonFactory().createParser(text)) {
            json.nextToken();
            return read(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object read(JsonParser json) throws IOException {
        switch (json.currentToken()) {
            case START_OBJECT:
                Map<String, Object> fields = new LinkedHashMap<>();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    json.nextToken();
                    fields.put(name, read(json));
                }
                return fields;
            case START_ARRAY:
                List<Object> elements = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(read(json));
                }
                return elements;
            case VALUE_NUMBER_INT:
                return json.getNumberValue() instanceof Integer small
                        ? (Object) small.longValue()
                        : json.getNumberValue();
            case VALUE_NUMBER_FLOAT:
                return json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE:
                return json.getBooleanValue();
            default:
                return json.getValueAsString();
        }
    }
}
