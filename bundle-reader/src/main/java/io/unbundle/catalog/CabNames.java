package io.unbundle.catalog;

import io.unbundle.typetree.Hash128;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.bouncycastle.crypto.digests.MD5Digest;

/** Derives {@code CAB-…} names from a bundle's name, so that a missing file can be named by its bundle. */
public final class CabNames {
    private static final String PREFIX = "CAB-";

    private CabNames() {}

    /**
     * Returns each name that a build may give to the serialized file of a bundle, since nothing records which hash it
     * used. The built-in pipeline uses MD4. The Scriptable Build Pipeline uses MD4, MD5 or SpookyHash, by release and
     * settings. A scene's files are named after the scene instead, but no other bundle refers to them.
     */
    public static List<String> of(String bundleName) {
        byte[] utf8 = bundleName.getBytes(StandardCharsets.UTF_8);
        boolean ascii = utf8.length == bundleName.length();
        byte[] scriptable = ascii ? utf8 : bundleName.getBytes(StandardCharsets.UTF_16LE);
        Set<String> names = new LinkedHashSet<>();
        names.add(PREFIX + Hash128.md4(utf8));
        names.add(PREFIX + Hash128.md4(scriptable));
        names.add(PREFIX + md5(scriptable));
        if (scriptable.length <= SpookyHash.LONGEST_MESSAGE) {
            names.add(PREFIX + SpookyHash.of(scriptable));
        }
        return List.copyOf(names);
    }

    static Hash128 md5(byte[] data) {
        MD5Digest digest = new MD5Digest();
        byte[] hash = new byte[digest.getDigestSize()];
        digest.update(data, 0, data.length);
        digest.doFinal(hash, 0);
        return Hash128.of(hash);
    }
}
