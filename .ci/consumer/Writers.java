import io.unbundle.Build;
import io.unbundle.analysis.sqlite.Index;
import io.unbundle.container.Compression;
import io.unbundle.edit.Repacker;
import io.unbundle.error.UnsupportedFormatException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Does all that needs an optional dependency, and prints the problems or the refusal of each. */
public final class Writers {
    public static void main(String[] args) throws Exception {
        Path out = Files.createDirectory(Path.of("written"));
        attempt("index", "build", build -> Index.write(build, out.resolve("build.db")));
        attempt("brotli", "wrapped/data.br", build -> repack(build, Compression.NONE, out.resolve("brotli")));
        attempt("zstd", "build/data", build -> repack(build, Compression.ZSTD, out.resolve("zstd")));
        attempt("unzstd", Files.exists(Path.of("zstd")) ? "zstd" : "written/zstd", Build::assets);
    }

    private static void repack(Build build, Compression compression, Path folder) {
        new Repacker(build, compression).force().repack(build.bundles(), folder, saved -> {});
    }

    private static void attempt(String name, String path, Consumer<Build> work) {
        try (Build build = Build.open(Path.of(path))) {
            work.accept(build);
            System.out.println(name + ": " + build.problems());
        } catch (UnsupportedFormatException e) {
            System.out.println(name + ": " + e.getMessage());
        }
    }
}
