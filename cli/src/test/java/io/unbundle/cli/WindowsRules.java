package io.unbundle.cli;

import static io.unbundle.cli.WindowsFileSystem.unwrap;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The worst that Java meets on Windows: an open file cannot be replaced, a deleted one keeps its name while it is open,
 * files have no key, and their times go in FAT's steps of two seconds.
 */
final class WindowsRules extends FileSystemProvider {
    private final WindowsFileSystem files;
    private final FileSystemProvider memory;
    private final Map<FileChannel, Object> opened = new HashMap<>();
    private final Set<Path> deleted = new HashSet<>();

    WindowsRules(WindowsFileSystem files, FileSystemProvider memory) {
        this.files = files;
        this.memory = memory;
    }

    private static Object keyOf(Path path) throws IOException {
        return Files.readAttributes(unwrap(path), BasicFileAttributes.class).fileKey();
    }

    private boolean isOpen(Object key) {
        opened.keySet().removeIf(channel -> !channel.isOpen());
        return opened.containsValue(key);
    }

    /** Returns the files, once those that were deleted and have been closed since are gone. */
    private synchronized FileSystemProvider settled() throws IOException {
        for (Path path : List.copyOf(deleted)) {
            if (!isOpen(keyOf(path))) {
                deleted.remove(path);
                memory.delete(unwrap(path));
            }
        }
        return memory;
    }

    private void checkNameIsFree(Path path) throws IOException {
        settled();
        if (deleted.contains(path.toAbsolutePath())) {
            throw new AccessDeniedException(path.toString());
        }
    }

    @Override
    public synchronized FileChannel newFileChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        checkNameIsFree(path);
        FileChannel channel = memory.newFileChannel(unwrap(path), options, attributes);
        opened.put(channel, keyOf(path));
        return channel;
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public synchronized void move(Path source, Path target, CopyOption... options) throws IOException {
        checkNameIsFree(target);
        if (Files.exists(target) && !source.equals(target) && isOpen(keyOf(target))) {
            throw new AccessDeniedException(source.toString(), target.toString(), null);
        }
        memory.move(unwrap(source), unwrap(target), options);
    }

    @Override
    public synchronized void delete(Path path) throws IOException {
        deleted.add(path.toAbsolutePath());
        try {
            settled();
        } catch (IOException e) {
            deleted.remove(path.toAbsolutePath());
            throw e;
        }
    }

    @Override
    public void createLink(Path link, Path existing) throws IOException {
        memory.createLink(unwrap(link), unwrap(existing));
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        A exact = settled().readAttributes(unwrap(path), type, options);
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "fileKey" -> null;
                    case "lastModifiedTime" ->
                        FileTime.fromMillis(exact.lastModifiedTime().toMillis() / 2000 * 2000);
                    default -> method.invoke(exact, arguments);
                }));
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> inMemory =
                settled().newDirectoryStream(unwrap(folder), child -> filter.accept(files.wrap(child)))) {
            inMemory.forEach(child -> children.add(files.wrap(child)));
        }
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return children.iterator();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        memory.createDirectory(unwrap(folder), attributes);
    }

    @Override
    public void copy(Path source, Path target, CopyOption... options) throws IOException {
        memory.copy(unwrap(source), unwrap(target), options);
    }

    @Override
    public boolean isSameFile(Path one, Path other) throws IOException {
        return memory.isSameFile(unwrap(one), unwrap(other));
    }

    @Override
    public boolean isHidden(Path path) throws IOException {
        return memory.isHidden(unwrap(path));
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        settled().checkAccess(unwrap(path), modes);
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        return memory.getFileAttributeView(unwrap(path), type, options);
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return memory.readAttributes(unwrap(path), names, options);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        memory.setAttribute(unwrap(path), name, value, options);
    }

    @Override
    public String getScheme() {
        return "windows";
    }

    @Override
    public FileStore getFileStore(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Path getPath(URI uri) {
        throw new UnsupportedOperationException();
    }
}
