package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.export.yaml.YamlWriter;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.ClassIds;
import io.unbundle.model.ShaderVariantCollection;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.UnityVersion;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A ShaderVariantCollection in the making, to be saved into a Unity project as a {@code .shadervariants} file. A shader
 * that the project lacks is left out, and becomes a problem of the build. Only one thread may use it.
 */
public final class VariantCollection {
    private static final Comparator<Link> SHADER_ORDER =
            Comparator.comparing(Link::guid).thenComparing(Link::fileId);
    private static final Comparator<Variant> VARIANT_ORDER =
            Comparator.comparingInt(Variant::passType).thenComparing(Variant::keywords);

    private final Build build;
    private final UnityProject project;
    private final Map<Asset, String> names = new HashMap<>();
    private final Map<String, Asset> shaders = new HashMap<>();
    private final Map<String, Optional<Link>> links = new TreeMap<>();
    private final Map<Link, Set<Variant>> variants = new TreeMap<>(SHADER_ORDER);

    private record Variant(int passType, String keywords) {}

    /** Starts an empty collection for the shaders of a build, whose GUIDs are those of a project. */
    public VariantCollection(Build build, UnityProject project) {
        this.build = build;
        this.project = project;
        build.map(asset -> asset.is(Shader.TYPE), Asset::name, (shader, name) -> {
            names.put(shader, name);
            shaders.merge(name, shader, (first, next) -> first.container().isEmpty() ? next : first);
        });
    }

    /** Adds a variant of the shader with a name. The pass type is the number of Unity's {@code PassType}. */
    public void add(String shader, int passType, Collection<String> keywords) {
        links.computeIfAbsent(shader, this::find).ifPresent(link -> add(link, passType, keywords));
    }

    /** Adds the entries of a collection that is in the build. */
    public void addAll(ShaderVariantCollection collection) {
        Asset owner = collection.asset();
        for (ShaderVariantCollection.Entry entry : collection.entries()) {
            Optional<Link> builtIn = BuiltIns.target(owner.file(), entry.shader());
            Optional<String> name = owner.resolve(entry.shader()).map(names::get);
            if (builtIn.isPresent()) {
                add(builtIn.get(), entry.passType(), entry.keywords());
            } else if (name.isPresent()) {
                add(name.get(), entry.passType(), entry.keywords());
            } else if (!entry.shader().isNull()) {
                build.report(new Problem(
                        owner.location(),
                        "one of its shaders is in none of the files that were opened",
                        ProblemKind.MISSING));
            }
        }
    }

    /**
     * Adds the entries of a {@code .shadervariants} file.
     *
     * @throws CorruptDataException if it is no collection in text form
     */
    public void addAll(Path file) {
        CollectionFile.read(file, this::add);
    }

    /** Returns the number of its shaders. */
    public int shaderCount() {
        return variants.size();
    }

    /** Returns the number of its variants. */
    public int variantCount() {
        return variants.values().stream().mapToInt(Set::size).sum();
    }

    /** Returns the names of the shaders that were left out, sorted. */
    public List<String> shadersNotFound() {
        return links.entrySet().stream()
                .filter(entry -> entry.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * Saves the collection, sorted so that the same variants give the same file. A collection that is there already
     * keeps its entries, unless {@code StandardCopyOption.REPLACE_EXISTING} is given; any other file is an error.
     */
    public void write(Path file, CopyOption... options) {
        OverwriteRule outputs = OverwriteRule.recognized(CollectionFile::looksLike, options);
        Path target = outputs.prepare(file);
        if (options.length == 0 && target.toFile().length() > 0) {
            addAll(file);
        }
        boolean tuanjie = build.files().stream()
                .anyMatch(
                        built -> built.release().filter(UnityVersion::isTuanjie).isPresent());
        List<Mapping> entries =
                variants.entrySet().stream().map(VariantCollection::entryOf).toList();
        Mapping fields = Mapping.of("m_ObjectHideFlags", 0, "m_CorrespondingSourceObject", Link.NULL)
                .add("m_PrefabInstance", Link.NULL, "m_PrefabAsset", Link.NULL)
                .add("m_Name", AssetKinds.stemOf(SlashPath.of(file)), "m_Shaders", entries);
        int classId = ClassIds.SHADER_VARIANT_COLLECTION;
        outputs.write(
                target,
                out -> new YamlWriter(out)
                        .header(tuanjie)
                        .object(classId, IdAllocator.main(classId), ClassIds.name(classId), fields));
    }

    private static Mapping entryOf(Map.Entry<Link, Set<Variant>> shader) {
        List<Mapping> list = shader.getValue().stream()
                .map(variant -> Mapping.of("keywords", variant.keywords, "passType", variant.passType))
                .toList();
        return Mapping.of("first", shader.getKey(), "second", Mapping.of("variants", list));
    }

    private void add(Link shader, int passType, Collection<String> keywords) {
        variants.computeIfAbsent(shader, key -> new TreeSet<>(VARIANT_ORDER))
                .add(new Variant(passType, String.join(" ", new TreeSet<>(keywords))));
    }

    /** A project's shader hides one of Unity's with the same name. */
    private Optional<Link> find(String name) {
        Optional<Asset> built = Optional.ofNullable(shaders.get(name));
        Optional<Link> link = built.filter(shader -> !shader.file().isBuiltIn())
                .flatMap(project::sourceOf)
                .or(() -> project.findOnly("Shader", name, any -> true))
                .map(IdAllocator::shader)
                .or(() -> built.flatMap(shader -> BuiltIns.shader(shader, name)))
                .or(() -> BuiltIns.named(ClassIds.SHADER, name));
        if (link.isEmpty()) {
            List<String> paths = project.find("Shader", name).stream()
                    .map(ProjectAsset::path)
                    .toList();
            String reason = paths.isEmpty()
                    ? "the project has no shader of this name with a .meta file"
                    : "several files declare it: " + String.join(", ", paths);
            build.report(new Problem("shader " + name, "left out of the collection: " + reason, ProblemKind.LEFT_OUT));
        }
        return link;
    }
}
