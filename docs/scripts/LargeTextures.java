///usr/bin/env jbang "$0" "$@" ; exit $?
//JAVA 17+
//DEPS io.unbundle:unbundle-export:0.3.0

import io.unbundle.Build;
import io.unbundle.export.extract.Extractor;
import io.unbundle.model.Texture2D;
import java.nio.file.Path;

/** Extracts the textures of some width or more: {@code LargeTextures.java BUILD FOLDER WIDTH}. */
class LargeTextures {
    public static void main(String[] args) {
        try (Build build = Build.open(Path.of(args[0]));
                Extractor extractor = Extractor.open(build, Path.of(args[1]))) {
            for (Texture2D texture : build.all(Texture2D.TYPE)) {
                if (texture.width() >= Integer.parseInt(args[2])) {
                    extractor.extract(texture.asset()).output().ifPresent(System.out::println);
                }
            }
            build.problems().forEach(System.err::println);
        }
    }
}
