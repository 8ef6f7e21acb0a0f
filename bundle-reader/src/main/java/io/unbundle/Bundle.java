package io.unbundle;

import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.error.UnbundleException;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AssetBundle;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A file that Unity loads as one: an AssetBundle, a player's {@code data.unity3d}, or one loose serialized file of a
 * player. Its directory is read when the build is opened, and its serialized files when they are first asked for.
 */
public sealed interface Bundle permits OpenBundle {
    /** Returns its path with forward slashes, where {@code !/} leads into an archive. */
    String source();

    /** Returns its path below the folder that was opened, or its name if it was opened itself. */
    String relativePath();

    /**
     * Returns the file on disk that holds exactly its bytes. There is none if the bundle is in an archive, is split
     * into parts, shares its file with another, or is encrypted by XOR or a transform.
     */
    Optional<Path> path();

    /** Returns the file on disk that it was read from, also if that is encrypted, compressed or a first part. */
    Optional<Path> storedIn();

    /** Returns the name that it was built under, or its file's name if it has no AssetBundle object. */
    String name();

    /**
     * Returns the name of its format: {@code UnityFS}, {@code UnityWeb}, {@code UnityRaw} or {@code SerializedFile}.
     */
    String format();

    /** Returns the engine version as stored, from the serialized files if the header's was stripped. */
    String unityVersion();

    /** Returns the compression of its blocks. */
    Compression compression();

    /** Returns the number of its stored bytes. */
    long size();

    /**
     * Returns its bytes on disk together with those of the {@code .resS} and {@code .resource} files beside it. Inside
     * an archive that is compressed as a whole, such as WebGL data, that is a share by how well each file compresses.
     */
    long downloadSize();

    /** Returns its header, block table and directory. A loose serialized file has none. */
    Optional<BundleFile> archive();

    /** Returns all its blocks end to end, which are decoded as they are read. */
    ByteSource data();

    /** Returns the files inside it. A loose serialized file is its own one entry. */
    List<Entry> entries();

    /**
     * Returns those that hold neither objects, streams nor type trees, such as the assemblies of a web player.
     *
     * @throws UnbundleException if the start of one cannot be decoded
     */
    List<OtherFile> otherFiles();

    /**
     * Decodes all its data and returns the CRC that Unity writes into a {@code .manifest}.
     *
     * @throws UnbundleException if the data cannot be decoded
     * @throws java.io.UncheckedIOException if the file system fails
     */
    long crc();

    /**
     * Tells whether it stores the same bytes as an AssetBundle of any build. A copy takes over the other's table of
     * contents, and so need not decode its own. A loose serialized file is never a copy.
     *
     * @throws UnbundleException if the bytes of either cannot be read
     */
    boolean isCopyOf(Bundle original);

    /** Returns its serialized files. One that cannot be read is left out, and is among the build's problems. */
    List<SerializedFile> files();

    /** Returns the objects of all its serialized files. */
    List<Asset> assets();

    /**
     * Reads its table of contents. A player's files have none.
     *
     * @throws UnbundleException if that object cannot be read
     */
    Optional<AssetBundle> assetBundle();

    /** Finds one of its serialized files by name, in any case. */
    Optional<SerializedFile> file(String name);
}
