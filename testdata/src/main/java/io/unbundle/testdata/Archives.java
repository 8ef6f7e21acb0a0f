package io.unbundle.testdata;

import io.unbundle.internal.ByteWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Packs files, given by path, as players are packed. */
public final class Archives {
    private Archives() {}

    /** Makes a zip archive, such as an APK. */
    public static byte[] zip(Map<String, byte[]> files, boolean deflate) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                CRC32 crc = new CRC32();
                crc.update(file.getValue());
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setMethod(deflate ? ZipEntry.DEFLATED : ZipEntry.STORED);
                entry.setSize(file.getValue().length);
                entry.setCrc(crc.getValue());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Returns the files of a zip, in its order. */
    public static Map<String, byte[]> unzip(byte[] bytes) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        return files;
    }

    /** Makes an uncompressed WebGL data file. */
    public static byte[] webData(String signature, Map<String, byte[]> files) {
        ByteWriter out = new ByteWriter().cString(signature);
        int table =
                files.keySet().stream().mapToInt(path -> 12 + utf8(path).length).sum();
        int start = out.size() + 4 + table;
        out.i32(start);
        ByteWriter data = new ByteWriter();
        new TreeMap<>(files).forEach((path, bytes) -> {
            out.i32(start + data.size())
                    .i32(bytes.length)
                    .i32(utf8(path).length)
                    .text(path);
            data.bytes(bytes);
        });
        return out.bytes(data.toByteArray()).toByteArray();
    }

    /** Writes Unity's comment, then one uncompressed meta-block and the empty last one (RFC 7932). */
    public static byte[] brotli(byte[] data) {
        ByteWriter out = new ByteWriter().u8(0x6B).u8(0x8D).u8(0).text("UnityWeb Compressed Content (brotli)");
        int header = (data.length - 1) << 3 | 1 << 19;
        return out.i16(header).u8(header >> 16).bytes(data).u8(3).toByteArray();
    }

    /** Writes a file, and the folders above it. */
    static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
