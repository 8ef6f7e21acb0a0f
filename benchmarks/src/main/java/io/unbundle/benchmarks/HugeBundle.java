package io.unbundle.benchmarks;

import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.testdata.Engine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Generates one bundle of any size from TextAssets of a megabyte, so that their names are spread over all its data. */
final class HugeBundle {
    static final int OBJECT_SIZE = 1_000_000;

    private static final int WINDOWS_64 = 19;
    private static final int NAME_SIZE = 12;
    private static final int HEAD_SIZE = 4 + NAME_SIZE + 4;

    private HugeBundle() {}

    /** Writes objects with the path ids 1 to {@code megabytes}. */
    static Path write(Path file, int megabytes, Compression compression) throws IOException {
        Engine engine = Engine.DEFAULT;
        SerializedFileWriter objects =
                SerializedFileWriter.create(engine.format(), engine.order(), engine.release(), WINDOWS_64);
        int type = objects.addType(ClassIds.TEXT_ASSET, engine.layout("TextAsset"));
        // LZMA's encoder would take a quarter of an hour for gigabytes that hold as much news as LZ4's do.
        ByteSource content = ByteSource.of(content(compression == Compression.LZMA ? 4 : 64));
        for (int pathId = 1; pathId <= megabytes; pathId++) {
            ByteBuffer head = ByteBuffer.allocate(HEAD_SIZE).order(engine.order());
            head.putInt(NAME_SIZE).put(nameOf(pathId).getBytes(StandardCharsets.UTF_8));
            head.putInt(OBJECT_SIZE - HEAD_SIZE);
            objects.add(pathId, type, ByteSource.concat(List.of(ByteSource.of(head.array()), content)));
        }
        try (SeekableByteChannel out = Files.newByteChannel(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.READ)) {
            LargeGame.writer()
                    .compression(compression)
                    .add("CAB-huge", Entry.SERIALIZED_FILE, objects.write())
                    .writeTo(out);
        }
        return file;
    }

    static String nameOf(int pathId) {
        return String.format(Locale.ROOT, "text%08d", pathId);
    }

    /** Returns zeros, with some random bytes in every 256. */
    private static byte[] content(int randomBytes) {
        Random random = new Random(1);
        byte[] bytes = new byte[OBJECT_SIZE - HEAD_SIZE];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = i % 256 < randomBytes ? (byte) random.nextInt() : 0;
        }
        return bytes;
    }
}
