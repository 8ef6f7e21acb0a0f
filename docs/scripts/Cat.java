///usr/bin/env jbang "$0" "$@" ; exit $?
//JAVA 17+
//DEPS io.unbundle:unbundle-export:0.3.0

import io.unbundle.Build;
import io.unbundle.export.extract.Conversion;
import io.unbundle.export.extract.Converter;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.nio.file.Path;

/** Writes one asset to standard output, as the file that suits its class: {@code Cat.java BUILD CONTAINER_PATH}. */
class Cat {
    public static void main(String[] args) throws IOException {
        try (Build build = Build.open(Path.of(args[0]))) {
            Converter converter = new Converter(build);
            for (Asset asset : build.find(args[1])) {
                Conversion conversion = converter.convert(asset);
                if (!conversion.files().isEmpty()) {
                    conversion.files().get(0).writeTo(System.out);
                    System.out.flush();
                    return;
                }
                System.err.println(asset + ": " + conversion.note());
            }
            build.problems().forEach(System.err::println);
        }
        System.err.println("nothing to write for " + args[1]);
        System.exit(1);
    }
}
