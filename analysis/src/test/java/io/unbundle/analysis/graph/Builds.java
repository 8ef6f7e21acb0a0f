package io.unbundle.analysis.graph;

import io.unbundle.Build;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Opens fixtures as builds, which are closed after each test, and adds the objects that these tests have in common. */
public final class Builds implements AfterEachCallback {
    private static final TypeNode POINTER = TypeNode.struct(
            "PPtr<Object>",
            "data",
            List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8)));

    private final List<Build> open = new ArrayList<>();

    public ReferenceGraph scan(Path path) {
        Build build = Build.open(path);
        open.add(build);
        return ReferenceGraph.of(build);
    }

    /** Writes files into a new folder below another, and scans them. */
    public ReferenceGraph scan(Path parent, FileFixture... files) {
        try {
            Path folder = Files.createTempDirectory(parent, "build");
            for (FileFixture file : files) {
                if (file instanceof BundleFixture bundle) {
                    bundle.writeTo(folder);
                } else {
                    Files.write(
                            folder.resolve(file.fileName()), file.fileBytes().head(Integer.MAX_VALUE));
                }
            }
            return scan(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        open.forEach(Build::close);
    }

    public static int indexOf(ReferenceGraph graph, Handle object) {
        return IntStream.range(0, ObjectGraph.of(graph).size())
                .filter(i -> ObjectGraph.of(graph).asset(i).pathId() == object.pathId())
                .filter(i -> ObjectGraph.of(graph)
                        .asset(i)
                        .file()
                        .name()
                        .equals(object.file().fileName()))
                .findFirst()
                .orElseThrow();
    }

    /** Adds a ScriptableObject with a number and a list of references called {@code targets}. */
    public static Handle node(Handle script, String name, int value, List<?> targets) {
        return script.file()
                .addBehaviour(
                        script,
                        List.of(TypeNode.leaf("int", "value", 4), TypeNode.vector("targets", POINTER)),
                        Fields.of("m_Name", name, "value", value, "targets", targets));
    }

    public static Handle material(FileFixture file, String name, Handle texture) {
        Object slot = Fields.pair("_MainTex", Fields.of("m_Texture", texture));
        Map<String, Object> properties = Fields.of("m_TexEnvs", List.of(slot));
        return file.add("Material", Fields.of("m_Name", name, "m_SavedProperties", properties));
    }

    /** Adds a game object that renders with a material. */
    public static Handle prop(FileFixture file, String name, Handle material) {
        Handle object = Assets.gameObject(file, name);
        Assets.attach(object, file.add("MeshRenderer", Fields.of("m_Materials", List.of(material))));
        return object;
    }

    public static Handle child(Handle parent, String name) {
        Handle child = Assets.gameObject(parent.file(), name);
        Assets.parent(child, parent);
        return child;
    }

    public static Asset assetOf(ReferenceGraph graph, Handle object) {
        return ObjectGraph.of(graph).asset(indexOf(graph, object));
    }
}
