package io.unbundle.testdata;

import io.unbundle.internal.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes an Addressables catalog in its JSON form. Each location has one key, which is its own id. */
public final class CatalogFixture {
    /** Where the bundles that ship with a player load from. */
    public static final String LOCAL = "{UnityEngine.AddressableAssets.Addressables.RuntimePath}/";

    private final List<String> ids = new ArrayList<>();
    private final ByteWriter entries = new ByteWriter();
    private final ByteWriter extra = new ByteWriter();

    /** Starts an empty catalog. */
    public CatalogFixture() {}

    /** Lists a bundle with the paths of its assets. */
    public CatalogFixture bundle(String location, String hash, String... assets) {
        return bundle(location, hash, 0, 0, assets);
    }

    /** Does the same with the bundle's CRC and size. */
    public CatalogFixture bundle(String location, String hash, long crc, long size, String... assets) {
        int bundle = ids.size();
        byte[] options = ("{\"m_Hash\":\"" + hash + "\",\"m_Crc\":" + crc + ",\"m_BundleSize\":" + size + "}")
                .getBytes(StandardCharsets.UTF_16LE);
        add(location, -1, extra.size(), 0);
        extra.u8(7).u8(0).u8(0).i32(options.length).bytes(options);
        List.of(assets).forEach(path -> add(path, bundle, -1, 1));
        return this;
    }

    private void add(String id, int dependencies, int options, int type) {
        IntStream.of(ids.size(), 0, dependencies, 0, options, ids.size(), type).forEach(entries::i32);
        ids.add(id);
    }

    /** Writes it to a file, and returns that. */
    public Path writeTo(Path file) {
        ByteWriter keys = new ByteWriter().i32(ids.size());
        ByteWriter buckets = new ByteWriter().i32(ids.size());
        for (int i = 0; i < ids.size(); i++) {
            buckets.i32(keys.size()).i32(1).i32(i);
            keys.u8(0).i32(ids.get(i).length()).text(ids.get(i));
        }
        String json = """
                {"m_LocatorId":"Main","m_InternalIds":[%s],
                "m_KeyDataString":"%s","m_BucketDataString":"%s","m_EntryDataString":"%s","m_ExtraDataString":"%s",
                "m_resourceTypes":[{"m_ClassName":"UnityEngine.ResourceManagement.ResourceProviders.IAssetBundleResource"},
                {"m_ClassName":"UnityEngine.Object"}]}
                """.formatted(
                        ids.stream().map(id -> '"' + id + '"').collect(Collectors.joining(",")),
                        base64(keys),
                        base64(buckets),
                        base64(new ByteWriter().i32(ids.size()).bytes(entries.toByteArray())),
                        base64(extra));
        return Archives.write(file, Archives.utf8(json));
    }

    /** Returns a player's {@code settings.json} that names some catalogs or their hash files. */
    public static byte[] settings(String... locations) {
        return Archives.utf8(List.of(locations).stream()
                .map(location -> "{\"m_InternalId\":\"" + location + "\"}")
                .collect(Collectors.joining(",", "{\"m_buildTarget\":\"WebGL\",\"m_CatalogLocations\":[", "]}")));
    }

    private static String base64(ByteWriter writer) {
        return Base64.getEncoder().encodeToString(writer.toByteArray());
    }
}
