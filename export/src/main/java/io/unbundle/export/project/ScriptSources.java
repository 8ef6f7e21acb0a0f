package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.project.EarlierProject.OwnScript;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides where each C# class comes from: a package, the game's own assembly, or a file that declares its fields. */
final class ScriptSources {
    /** The assemblies that come with the editor. The parts of .NET that games add themselves have other names. */
    private static final Pattern OF_UNITY = Pattern.compile("""
            UnityEngine(\\.\\w+Module|\\.UI|\\.Networking|\\.Timeline|\\.SpatialTracking|\\.Analytics)?
            |mscorlib|netstandard|Mono\\.(Security|Posix)|(Boo|UnityScript)\\.Lang|I18N[.\\w]*
            |System(?!\\.(Text|Collections|Threading|Reactive|Runtime\\.CompilerServices))[.\\w]*""", Pattern.COMMENTS);

    /** The assemblies that the editor builds from loose scripts. Its own build overrules a plug-in of such a name. */
    private static final Pattern PREDEFINED = Pattern.compile("Assembly-(CSharp|UnityScript|Boo)(-firstpass)?");

    private final Build build;
    private final Plan plan;
    private final UnityProject project;
    private final EarlierProject earlier;
    private final ProjectPaths paths;
    private final PackageList packages;
    private final Map<String, Plugin> plugins = new TreeMap<>();
    private final Map<ManagedType, Source> sources = new LinkedHashMap<>();
    private final Map<String, ProjectAsset> definitions = new TreeMap<>();

    /** The user's own scripts that have no {@code .meta} file of theirs. */
    private final Set<ProjectAsset> adopted = new LinkedHashSet<>();

    private boolean hasPredefined;

    private record Plugin(ProjectAsset file, ByteSource bytes) {}

    private record Source(ProjectAsset file, String base, List<TypeNode> fields, int executionOrder) {}

    ScriptSources(Build build, Plan plan, UnityProject project, EarlierProject earlier, ProjectPaths paths) {
        this.build = build;
        this.plan = plan;
        this.project = project;
        this.earlier = earlier;
        this.paths = paths;
        packages = new PackageList(plan.release);
        addPlugins();
        Map<ManagedType, Link> links = new HashMap<>();
        for (Piece piece : plan.pieces) {
            if (piece.form == Form.SCRIPT) {
                build.attempt(
                                piece.main,
                                () -> links.computeIfAbsent(ScriptUses.typeOf(piece.main), type -> linkOf(type, piece)))
                        .ifPresent(link -> piece.link = link);
            }
        }
        plan.scripts.referenced.forEach((type, fields) -> {
            boolean present =
                    plugins.containsKey(type.assembly()) || isOfUnity(type.assembly()) || sources.containsKey(type);
            if (!present && !packages.provides(type.assembly())) {
                addSource(type, "", fields, 0);
            }
        });
    }

    void write(ProjectFolder folder) throws IOException {
        plugins.values()
                .forEach(plugin ->
                        folder.write(plugin.file.path(), plugin.bytes::writeTo, MetaFile.ofPlugin(plugin.file.guid())));
        sources.forEach((type, source) -> {
            plan.omissions.add(
                    "the code of scripts; their classes declare only the serialized fields", source.file.path());
            folder.write(
                    source.file.path(),
                    out -> ProjectFolder.text(ClassSource.of(declarationOf(type), source.base, source.fields))
                            .writeTo(out),
                    MetaFile.ofScript(source.file.guid(), source.executionOrder));
        });
        adopted.forEach(file -> folder.write(file.path() + ProjectFolder.META, MetaFile.ofScript(file.guid(), 0)));
        definitions.forEach((assembly, file) -> folder.write(
                file.path(),
                PackageList.assemblyDefinition(assembly),
                MetaFile.of(file.guid(), "AssemblyDefinitionImporter", new Mapping())));
        packages.write(folder);
        if (hasPredefined) {
            earlier.setAsidePredefinedAssemblies(folder.leftOver, plan.omissions);
        }
    }

    static boolean isPredefined(String assembly) {
        return PREDEFINED.matcher(assembly).matches();
    }

    /** The stubs of UnityScript and Boo classes are C# too, so one whose name is taken there gets a namespace. */
    private ManagedType declarationOf(ManagedType type) {
        Matcher assembly = PREDEFINED.matcher(type.assembly());
        if (!assembly.matches()) {
            return type;
        }
        String language = assembly.group(1);
        boolean isTaken = Stream.of("CSharp", "UnityScript", "Boo")
                .takeWhile(other -> !other.equals(language))
                .map(other -> type.assembly().replace(language, other))
                .anyMatch(other ->
                        plan.scripts.scripts.containsKey(new ManagedType(other, type.namespace(), type.name())));
        String namespace = "From" + language + (type.namespace().isEmpty() ? "" : "." + type.namespace());
        return isTaken ? new ManagedType(type.assembly(), namespace, type.name()) : type;
    }

    /** An assembly whose sources are in the given project is left out, so that its classes can take their GUIDs. */
    private void addPlugins() {
        Set<String> withSources = plan.scripts.scripts.keySet().stream()
                .filter(type -> inProject(type).isPresent())
                .map(ManagedType::assembly)
                .collect(Collectors.toSet());
        build.assemblies().forEach((fileName, bytes) -> {
            String name = AssetKinds.stemOf(fileName);
            hasPredefined |= isPredefined(name);
            if (!packages.provides(name) && !isOfUnity(name) && !isPredefined(name) && !withSources.contains(name)) {
                Optional<String> guid = project.find("PluginImporter", name).stream()
                        .map(ProjectAsset::guid)
                        .findFirst();
                plugins.put(
                        name,
                        new Plugin(paths.reserve("Assets/Plugins/" + FileNames.flatten(name) + ".dll", guid), bytes));
            }
        });
    }

    private Link linkOf(ManagedType type, Piece script) {
        Optional<Link> known = packages.linkOf(type);
        if (known.isPresent()) {
            return known.get();
        }
        Plugin plugin = plugins.get(type.assembly());
        if (plugin != null) {
            return new Link(IdAllocator.inAssembly(type), plugin.file.guid(), Link.IMPORTED);
        }
        ScriptUses.Use use = plan.scripts.scripts.get(type);
        if (use == null) {
            // A player lists every class that it has, also those without objects.
            return Link.NULL;
        }
        boolean ofStates = plan.pieceOf(use.example())
                .filter(piece -> piece.file().main.classId() == ClassIds.ANIMATOR_CONTROLLER)
                .isPresent();
        String base = use.isComponent() ? "MonoBehaviour" : ofStates ? "StateMachineBehaviour" : "ScriptableObject";
        int order = script.main.peek("m_ExecutionOrder").map(Value::asInt).orElse(0);
        ProjectAsset source = addSource(type, base, use.fields(), order);
        return new Link(IdAllocator.main(ClassIds.MONO_SCRIPT), source.guid(), Link.IMPORTED);
    }

    /** Each assembly keeps its name, by which {@code [SerializeReference]} objects and events find their classes. */
    private ProjectAsset addSource(ManagedType type, String base, List<TypeNode> fields, int executionOrder) {
        String assembly = type.assembly();
        hasPredefined |= isPredefined(assembly);
        String folder = (assembly.endsWith("-firstpass") ? "Assets/Plugins/" : "Assets/Scripts/")
                + FileNames.flatten(assembly) + "/";
        if (!assembly.isEmpty()
                && !assembly.startsWith("Assembly-")
                && !isOfUnity(assembly)
                && !packages.provides(assembly)) {
            definitions.computeIfAbsent(
                    assembly, name -> paths.reserve(folder + FileNames.flatten(name) + ".asmdef", Optional.empty()));
        }
        String path = folder + FileNames.flatten(type.namespace()) + "/" + ClassSource.fileNameOf(type) + ".cs";
        Optional<OwnScript> own = isPredefined(assembly) ? earlier.scriptOf(declarationOf(type)) : Optional.empty();
        if (own.isPresent() && !own.get().path().equals(path.replace("//", "/"))) {
            return adopt(own.get());
        }
        ProjectAsset file = paths.reserve(path, inProject(type).map(ProjectAsset::guid));
        sources.put(type, new Source(file, base, fields, executionOrder));
        return file;
    }

    private ProjectAsset adopt(OwnScript script) {
        ProjectAsset file =
                new ProjectAsset(script.path(), script.guid().orElseGet(() -> IdAllocator.guid(script.path())));
        if (script.guid().isEmpty()) {
            adopted.add(file);
        }
        return file;
    }

    private Optional<ProjectAsset> inProject(ManagedType type) {
        return project.findOnly(
                "MonoScript", type.name(), asset -> ClassSource.isInNamespaceOf(type, project.textOf(asset, "")));
    }

    private static boolean isOfUnity(String assembly) {
        return OF_UNITY.matcher(assembly).matches();
    }
}
