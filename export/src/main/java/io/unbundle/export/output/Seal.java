package io.unbundle.export.output;

import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * Ends a file with the checksum of all before it, and so shows that nobody edited it.
 *
 * @param ending gives the last bytes of a file, always as many, from the CRC-32 of the others
 */
public record Seal(IntFunction<byte[]> ending) {
    /** Returns the seal of an HTML or XML file. */
    public static Seal comment(String kind) {
        return new Seal(crc -> ("<!-- Unbundle " + kind + " " + HexFormat.of().toHexDigits(crc) + " -->\n")
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Writes some content with its seal to a path that a user named. */
    public void write(Path file, AtomicFile.Content content, CopyOption... options) {
        OverwriteRule outputs = outputs(options);
        outputs.write(outputs.prepare(file), out -> out.write(ending.apply(copy(content, out))));
    }

    /** Returns the rule that replaces a file whose seal is intact. */
    public OverwriteRule outputs(CopyOption... options) {
        return OverwriteRule.recognized(this::isIntact, options);
    }

    private boolean isIntact(Path file) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            ByteSource bytes = ByteSource.of(channel);
            int length = ending.apply(0).length;
            long end = Math.max(0, bytes.size() - length);
            int crc = copy(bytes.slice(0, end)::writeTo, OutputStream.nullOutputStream());
            return Arrays.equals(bytes.from(end).head(length), ending.apply(crc));
        }
    }

    private static int copy(AtomicFile.Content content, OutputStream out) throws IOException {
        CRC32 crc = new CRC32();
        content.writeTo(new CheckedOutputStream(out, crc));
        return (int) crc.getValue();
    }
}
