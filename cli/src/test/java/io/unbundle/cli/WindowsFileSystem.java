package io.unbundle.cli;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Iterator;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Files in memory, with drives, backslashes and names that ignore case, under the {@link WindowsRules}. */
final class WindowsFileSystem extends FileSystem {
    private final FileSystem memory = Jimfs.newFileSystem(Configuration.windows().toBuilder()
            .setAttributeViews("basic", "dos", "user")
            .build());
    private final WindowsRules rules = new WindowsRules(this, memory.provider());

    /** A path in memory, which names this file system as its own. */
    private record Wrapped(WindowsFileSystem files, Path path) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals("getFileSystem")) {
                return files;
            }
            if (method.isDefault() && method.getReturnType() == Iterator.class) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            try {
                Object result = method.invoke(
                        path,
                        Stream.ofNullable(arguments)
                                .flatMap(Stream::of)
                                .map(argument -> argument instanceof Path other ? unwrap(other) : argument)
                                .toArray());
                return result instanceof Path other ? files.wrap(other) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }

    Path wrap(Path path) {
        return (Path) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Path.class}, new Wrapped(this, path));
    }

    static Path unwrap(Path path) {
        return path instanceof Proxy ? ((Wrapped) Proxy.getInvocationHandler(path)).path : path;
    }

    @Override
    public FileSystemProvider provider() {
        return rules;
    }

    @Override
    public Path getPath(String first, String... more) {
        return wrap(memory.getPath(first, more));
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        PathMatcher matcher = memory.getPathMatcher(pattern);
        return path -> matcher.matches(unwrap(path));
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return StreamSupport.stream(memory.getRootDirectories().spliterator(), false)
                .map(this::wrap)
                .toList();
    }

    @Override
    public void close() throws IOException {
        memory.close();
    }

    @Override
    public boolean isOpen() {
        return memory.isOpen();
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    public String getSeparator() {
        return memory.getSeparator();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return memory.supportedFileAttributeViews();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }
}
