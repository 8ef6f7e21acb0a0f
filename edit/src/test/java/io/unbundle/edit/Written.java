package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.export.image.Image;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.typetree.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Looks into the files that the tests write. */
public final class Written {
    private Written() {}

    public static Asset named(Build build, String name) {
        return build.select(Select.name(name)).get(0);
    }

    public static Value valueOf(Path file, String name) {
        try (Build build = Build.open(file)) {
            return named(build, name).read();
        }
    }

    /** Returns each object's bytes in hexadecimal, by path id. */
    static Map<Long, String> objectsOf(Path file) {
        try (Build build = Build.open(file)) {
            Map<Long, String> objects = new TreeMap<>();
            build.assets().forEach(asset -> objects.put(asset.pathId(), hexOf(asset.bytes())));
            return objects;
        }
    }

    static byte[] pngOf(Image image) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            image.writePng(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static String hexOf(ByteSource bytes) {
        return HexFormat.of().formatHex(bytes.readAll(Limits.DEFAULT));
    }

    /** Writes a bundle that cannot be read without its key. */
    static Path encrypted(Path folder) throws IOException {
        byte[] bytes = new BundleFixture("secret").bytes();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= 0x5A;
        }
        return Files.write(folder.resolve("secret.bundle"), bytes);
    }
}
