package io.unbundle.cli;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextureFormat;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.ShaderFixture;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sound builds whose parts each fit in a heap of 64 MB, and whose sum, or the answer about them, does not. */
enum Crowd {
    /** Tables up to their limit and full caches, and then objects and images from nearly half the heap down. */
    TABLES_AND_LARGE_OBJECTS(16) {
        @Override
        void fill(BundleFixture bundle, int number) {
            if (number < 10) {
                IntStream.range(0, 70_000).forEach(i -> bundle.add(1000, THING, Fields.of()));
                return;
            }
            int size = (18 << 20) / (number - 9);
            int side = (int) Math.sqrt(size / 4.0) & -8;
            bundle.compression(Compression.LZMA);
            Assets.text(bundle, "text", new byte[size]);
            Handle atlas = Assets.texture(bundle, "atlas", TextureFormat.DXT1, side, side, new byte[side * side / 2]);
            List<Integer> half = List.of(0, 0, side, side / 2);
            Object place = Fields.of("texture", atlas, "textureRect", half, "downscaleMultiplier", 1);
            bundle.add("Sprite", Fields.of("m_Rect", half, "m_PixelsToUnits", 1, "m_RD", place));
        }
    },
    /** Each character is printed as an escape. The first text is too long to be a Java string. */
    LONG_TEXTS(2) {
        @Override
        void fill(BundleFixture bundle, int number) {
            Assets.text(bundle, "text", new byte[(8 << 20) >> number]);
        }
    },
    /** Each of them is in two bundles. */
    NAMED_OBJECTS(12) {
        @Override
        void fill(BundleFixture bundle, int number) {
            words("t" + number / 2, 13_000).forEach(name -> Assets.text(bundle, name, name));
        }
    },
    DEEP_PATHS(8) {
        @Override
        void fill(BundleFixture bundle, int number) {
            deepPaths(number).forEach(path -> bundle.publish(path, Assets.text(bundle, "a", "b")));
        }

        @Override
        byte[] bytesOf(BundleFixture bundle, int number) {
            UnityFsWriter writer =
                    bundle.writer(BundleHeader.unityFs(6, bundle.engine().release()));
            deepPaths(number).forEach(path -> writer.add(path, 0, ByteSource.of(new byte[1])));
            return writer.toByteArray();
        }
    },
    MISSING_BUNDLES(12) {
        @Override
        void fill(BundleFixture bundle, int number) {
            words("b" + number, 10_000).forEach(name -> bundle.declare(name + ".v"));
        }
    },
    DANGLING_REFERENCES(12) {
        @Override
        void fill(BundleFixture bundle, int number) {
            Handle script = Assets.script(bundle, "Node");
            List<Handle> missing = IntStream.range(0, 40)
                    .mapToObj(i -> new Handle(bundle, 1_000_000 + i))
                    .toList();
            words("n", 2000).forEach(name -> node(script, name, "targets", missing));
        }
    },
    /** Each object refers to many in the first bundle, through a field with a long name. */
    CROSSING_REFERENCES(4) {
        @Override
        void fill(BundleFixture bundle, int number) {
            BundleFixture first = number == 0 ? bundle : new BundleFixture("bundle0");
            List<Handle> targets = words("t", 5000).stream()
                    .map(name -> Assets.text(first, name, ""))
                    .toList();
            Handle script = Assets.script(bundle, "Node");
            for (String name : words("n", number == 0 ? 0 : 40)) {
                bundle.publish(name, node(script, name, "f".repeat(500), targets));
            }
        }
    },
    /** Every link can be loaded, so the last has a way from each. */
    LONG_CHAIN(1) {
        @Override
        void fill(BundleFixture bundle, int number) {
            Handle script = Assets.script(bundle, "Node");
            Handle last = Assets.text(bundle, "end", "");
            for (String name : words("n", 4000)) {
                // A handle would put the whole chain into each link's preload table.
                Object next = Fields.of("m_PathID", last.pathId());
                last = bundle.publish(name, node(script, name, "next", List.of(next)));
            }
        }
    },
    MISSING_PATHS(12) {
        @Override
        void fill(BundleFixture bundle, int number) {
            List<String> paths = words("Assets/" + number, 20_000).stream()
                    .map(path -> path + ".png")
                    .toList();
            bundle.addBehaviour(
                    Assets.script(bundle, "Table"),
                    List.of(TypeNode.vector("paths", TypeNode.string("data"))),
                    Fields.of("paths", paths));
        }
    },
    MATERIALS(12) {
        @Override
        void fill(BundleFixture bundle, int number) {
            Handle shader = shader("Plain", List.of(List.of())).addTo(bundle);
            for (String name : words("m" + number, 2000)) {
                Assets.material(bundle, name, shader, words(name, 40), Map.of());
            }
        }
    },
    /** Copies of one shader, each with keywords of its own. */
    KEYWORDS(100) {
        @Override
        void fill(BundleFixture bundle, int number) {
            shader(
                            "Copied",
                            words("v" + number, 500).stream()
                                    .map(v -> words(v, 8))
                                    .toList())
                    .addTo(bundle);
        }
    },
    /** A material's keyword leads to one variant with thousands more. */
    COMPANION_KEYWORDS(1) {
        @Override
        void fill(BundleFixture bundle, int number) {
            List<String> all = words("k", 4000);
            Handle shader = shader("Wide", List.of(all))
                    .local(all.toArray(String[]::new))
                    .addTo(bundle);
            Assets.material(bundle, "material", shader, all.subList(0, 1), Map.of());
        }
    },
    /** Each vertex variant goes with each fragment variant. */
    COMBINED_STAGES(1) {
        @Override
        void fill(BundleFixture bundle, int number) {
            ShaderFixture shader = new ShaderFixture("Both").pass("pass");
            for (ShaderStage stage : List.of(ShaderStage.VERTEX, ShaderStage.FRAGMENT)) {
                words(stage.name(), 1500)
                        .forEach(keyword -> shader.variant(ShaderPlatform.METAL, stage, List.of(keyword), CODE));
            }
            Assets.material(bundle, "material", shader.addTo(bundle), List.of(), Map.of());
        }
    };

    private static final TypeNode THING = TypeNode.struct("Thing", "Base", List.of(TypeNode.leaf("int", "n", 4)));
    private static final TypeNode POINTER = TypeNode.struct(
            "PPtr<Object>",
            "data",
            List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8)));
    private static final byte[] CODE = "code".getBytes(StandardCharsets.UTF_8);

    private final int bundles;

    Crowd(int bundles) {
        this.bundles = bundles;
    }

    abstract void fill(BundleFixture bundle, int number);

    byte[] bytesOf(BundleFixture bundle, int number) {
        return bundle.bytes();
    }

    void writeTo(Path folder) throws IOException {
        for (int number = 0; number < bundles; number++) {
            BundleFixture bundle = new BundleFixture("bundle" + number);
            fill(bundle, number);
            Files.write(folder.resolve(String.valueOf(1000 + number)), bytesOf(bundle, number));
        }
    }

    private static List<String> words(String stem, int count) {
        return IntStream.range(0, count).mapToObj(i -> stem + "x" + i).toList();
    }

    private static List<String> deepPaths(int number) {
        return words("p" + number, 100).stream()
                .map(top -> top + "/a".repeat(300))
                .toList();
    }

    private static Handle node(Handle script, String name, String field, List<?> targets) {
        return script.file()
                .addBehaviour(
                        script, List.of(TypeNode.vector(field, POINTER)), Fields.of("m_Name", name, field, targets));
    }

    private static ShaderFixture shader(String name, List<List<String>> variants) {
        ShaderFixture shader = new ShaderFixture(name).pass("pass");
        variants.forEach(keywords -> shader.variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, keywords, CODE));
        return shader;
    }
}
