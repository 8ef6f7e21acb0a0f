package io.unbundle.export.shader;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.export.output.RemadeFolder;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Sha256;
import io.unbundle.shader.ShaderPlatform;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Names files by their content, and writes each once. One thread asks, so that the names are the same in every run. */
final class ProgramFiles {
    private static final int RECORDED_TOGETHER = 64;

    private final Build build;
    private final RemadeFolder folder;
    private final FileNames names = new FileNames();
    private final Map<String, String> shaderFolders = new HashMap<>();
    private final Map<Long, String> paths = new HashMap<>();
    private final List<Runnable> pending = new ArrayList<>();
    private final Map<String, Long> written = new ConcurrentHashMap<>();

    /** The bytes of a file, with a digest that any thread can take. */
    static final class Content {
        final byte[] bytes;
        private final String extension;
        private final long digest;

        Content(byte[] bytes, String extension) {
            this.bytes = bytes;
            this.extension = extension;
            MessageDigest sha = Sha256.start();
            sha.update(extension.getBytes(StandardCharsets.UTF_8));
            digest = ByteArrays.i64(sha.digest(bytes), 0);
        }
    }

    ProgramFiles(Build build, Path folder, CopyOption[] options) {
        this.build = build;
        this.folder = new RemadeFolder(folder, "shaders", options);
    }

    /** Returns the path of a content. If it is new, the next {@link #flush} writes it, and then tells a follower. */
    String place(Content content, String shader, ShaderPlatform platform, String label, Consumer<String> follower) {
        return paths.computeIfAbsent(content.digest, digest -> {
            String under = shaderFolders.computeIfAbsent(shader, name -> names.reserve(FileNames.flatten(name)));
            String path = under + "/" + platform + "/" + label + "-"
                    + HexFormat.of().toHexDigits(digest) + "." + content.extension;
            pending.add(() -> {
                write(path, content.bytes);
                follower.accept(path);
            });
            return path;
        });
    }

    /** Writes a file at once, for a follower. */
    void write(String path, byte[] bytes) {
        try {
            written.put(path, folder.writeUnrecorded(path, bytes));
        } catch (OverwriteRule.Occupied e) {
            build.report(Problem.of(path, e.asFailure()));
        }
    }

    void flush() {
        try {
            build.forEachIndex(pending.size(), index -> {
                pending.get(index).run();
                if (index % RECORDED_TOGETHER == RECORDED_TOGETHER - 1) {
                    recordWritten();
                }
            });
        } finally {
            pending.clear();
            recordWritten();
        }
    }

    private void recordWritten() {
        Map<String, Long> sums = new HashMap<>(written);
        written.keySet().removeAll(sums.keySet());
        folder.record(sums);
    }
}
