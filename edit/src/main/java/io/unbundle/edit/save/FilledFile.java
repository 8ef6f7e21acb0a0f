package io.unbundle.edit.save;

import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** A file that has been written whole, with its length and the CRC of its data. */
public record FilledFile(long size, long crc) {
    private static final Set<StandardOpenOption> NEW_FILE =
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);

    /** Fills an empty file, and returns the CRC of its data. */
    @FunctionalInterface
    public interface Content {
        long writeTo(FileChannel channel) throws IOException;

        static Content of(ByteSource bytes) {
            return channel -> ByteArrays.copy(bytes, Channels.newOutputStream(channel));
        }
    }

    /** A file that is to replace another gets its permissions, and is synced. */
    public static FilledFile fill(Path temporary, Path target, Content content) throws IOException {
        boolean replaces = Files.isRegularFile(target);
        boolean keepsMode = replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null;
        // The copy of a private file must not be open to others while it is written.
        FileAttribute<?>[] mode = keepsMode
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
        try (FileChannel channel = FileChannel.open(temporary, NEW_FILE, mode)) {
            long crc = content.writeTo(channel);
            if (keepsMode) {
                copyAccess(target, temporary);
            }
            if (replaces) {
                channel.force(true);
            }
            return new FilledFile(channel.size(), crc);
        }
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException e) {
            // Only a privileged user may give a file away. For others it becomes theirs, as with any editor.
        }
        view.setPermissions(old.permissions());
    }
}
