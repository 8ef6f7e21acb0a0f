package io.unbundle.script.dotnet;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.script.binary.PeFile;
import java.util.HashMap;
import java.util.Map;

/** The metadata streams, found through a DLL's headers (ECMA-335 II.24.2 and II.25). */
record MetadataStreams(ByteSource tables, ByteSource strings, ByteSource blobs, ByteSource literals) {
    private static final int METADATA_MAGIC = 0x424A5342;
    private static final int CLI_DIRECTORY = 14;
    private static final int LONGEST_ROOT = 4096;

    static MetadataStreams of(ByteSource file) {
        ByteSource metadata = findMetadata(file);
        ByteReader root = new ByteReader(metadata.head(LONGEST_ROOT), "the metadata root");
        if (root.i32() != METADATA_MAGIC) {
            throw new CorruptDataException("the metadata has no signature; the assembly may be encrypted");
        }
        root.skip(8).skip(root.u32()).skip(2);
        Map<String, ByteSource> streams = new HashMap<>();
        for (int left = root.u16(); left > 0; left--) {
            ByteSource stream = metadata.slice(root.u32(), root.u32());
            String name = root.cString();
            // Mono takes "#-" for the tables too, and the last of streams with one name.
            streams.put(name.equals("#-") ? "#~" : name, stream);
            root.align(4);
        }
        return new MetadataStreams(
                stream(streams, "#~"),
                stream(streams, "#Strings"),
                stream(streams, "#Blob"),
                streams.getOrDefault("#US", ByteSource.of(new byte[0])));
    }

    private static ByteSource stream(Map<String, ByteSource> streams, String name) {
        ByteSource stream = streams.get(name);
        if (stream == null) {
            throw new CorruptDataException("the metadata has no " + name + " stream");
        }
        return stream;
    }

    private static ByteSource findMetadata(ByteSource file) {
        PeFile dll = new PeFile(file);
        long cliAddress = dll.directory(CLI_DIRECTORY);
        if (cliAddress == 0) {
            throw new CorruptDataException("the DLL is native code, not a .NET assembly");
        }
        ByteReader cli = new ByteReader(dll.slice(cliAddress, 16).head(16), "the CLI header").skip(8);
        return dll.slice(cli.u32(), cli.u32());
    }
}
