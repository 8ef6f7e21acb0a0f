///usr/bin/env jbang "$0" "$@" ; exit $?
//JAVA 17+
//DEPS io.unbundle:unbundle-export:0.3.0

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.export.extract.Extractor;
import java.nio.file.Path;

/** Extracts all that has a standard file: {@code ExtractAll.java BUILD FOLDER}. */
class ExtractAll {
    public static void main(String[] args) {
        try (Build build = Build.open(Path.of(args[0]));
                Extractor extractor = Extractor.open(build, Path.of(args[1]))) {
            extractor.extractAll(Select.all(), outcome -> outcome.outputs().forEach(System.out::println));
            build.problems().forEach(System.err::println);
        }
    }
}
