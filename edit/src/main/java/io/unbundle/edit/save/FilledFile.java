package io.unbundle.edit.save;

import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;

/** A file that has been written whole, with its length and the CRC of its data. */
public record FilledFile(long size, long crc) {
    private static final Set<StandardOpenOption> NEW_FILE =
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
    private static final Duration FAT_TICK = Duration.ofSeconds(2);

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
        FilledFile filled;
        try (FileChannel channel = FileChannel.open(temporary, NEW_FILE, mode)) {
            long crc = content.writeTo(channel);
            if (keepsMode) {
                copyAccess(target, temporary);
            }
            if (replaces) {
                channel.force(true);
            }
            filled = new FilledFile(channel.size(), crc);
        }
        if (replaces) {
            keepApart(target, temporary);
        }
        return filled;
    }

    /** Where files have no key, as on Windows, only its time tells another editor that one of the same size is new. */
    private static void keepApart(Path old, Path temporary) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(old, BasicFileAttributes.class);
        FileTime time = attributes.lastModifiedTime();
        if (attributes.fileKey() == null && Files.getLastModifiedTime(temporary).compareTo(time) <= 0) {
            Files.setLastModifiedTime(temporary, FileTime.from(time.toInstant().plus(FAT_TICK)));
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
