package io.unbundle.export.audio;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.unbundle.error.CorruptDataException;
import io.unbundle.export.audio.format.VorbisSetup;
import io.unbundle.internal.IoErrors;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** Reads a user's table of Vorbis setup headers, in the JSON form that Fmod5Sharp uses. */
final class VorbisHeaderFile {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private VorbisHeaderFile() {}

    /** Returns the headers, each of which has the CRC that it is listed under. */
    static Map<Integer, VorbisSetup> read(Path file) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = JSON.createParser(in)) {
            return readTable(json, file);
        } catch (CharConversionException e) {
            throw new CorruptDataException("the table of Vorbis headers is not text", e).at(file.toString());
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    private static Map<Integer, VorbisSetup> readTable(JsonParser json, Path file) throws IOException {
        try {
            Map<Integer, VorbisSetup> headers = new HashMap<>();
            require(json.nextToken() == JsonToken.START_OBJECT, "a table of Vorbis headers must be a JSON object");
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String key = json.currentName();
                VorbisSetup header = new VorbisSetup(readHeaderBytes(json));
                int crc = VorbisSetup.crcOf(header.packet());
                String digits = Integer.toUnsignedString(crc);
                require(key.equals(digits), "a header is not listed under its CRC, which is " + digits);
                headers.put(crc, header);
            }
            require(json.nextToken() == null, "more JSON follows the table");
            return headers;
        } catch (JsonProcessingException e) {
            throw new CorruptDataException("the table of Vorbis headers is not valid JSON", e).at(place(json, file));
        } catch (CorruptDataException e) {
            throw e.at(place(json, file));
        }
    }

    private static byte[] readHeaderBytes(JsonParser json) throws IOException {
        String base64 = "";
        boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
        while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
            if (json.nextToken() == JsonToken.VALUE_STRING && json.currentName().equalsIgnoreCase("headerBytes")) {
                base64 = json.getText();
            }
            json.skipChildren();
        }
        require(!base64.isEmpty(), "each entry must be an object with the string \"headerBytes\"");
        try {
            return Base64.getDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw new CorruptDataException("\"headerBytes\" is not Base64", e);
        }
    }

    private static String place(JsonParser json, Path file) {
        return file + ": line " + json.currentLocation().getLineNr();
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new CorruptDataException(otherwise);
        }
    }
}
