package io.unbundle.export.project;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import io.unbundle.export.json.ValueJson;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.yaml.Link;
import io.unbundle.internal.IdTable;
import io.unbundle.model.ClassIds;
import io.unbundle.typetree.ManagedType;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Knows the scripts of uGUI and TextMeshPro, and lists the packages that a project needs. */
final class PackageList {
    private static final String UI = "UnityEngine.UI";
    private static final String TEXT = "Unity.TextMeshPro";
    private static final Map<String, String> GUIDS =
            IdTable.read(PackageList.class.getResourceAsStream("package-scripts.tsv"));

    /** Before they were packages, these came with the editor as assemblies. */
    private static final Map<String, String> EXTENSIONS = Map.of(
            UI,
            "f70555f144d8491a825f0804e09c671c",
            "UnityEngine.Networking",
            "dc443db3e92b4983b9738c1131f555cb",
            "UnityEngine.Timeline",
            "6a10b2909283487f913b00d94cd3faf5");

    /** The parts of the engine that every release with modules has. */
    private static final String MODULES = """
            ai animation assetbundle audio cloth director imageconversion imgui jsonserialize particlesystem physics
            physics2d screencapture terrain terrainphysics tilemap ui uielements unitywebrequest
            unitywebrequestassetbundle unitywebrequestaudio unitywebrequesttexture unitywebrequestwww vehicles video wind
            xr""";

    private final Release release;
    private boolean usesText;

    PackageList(Release release) {
        this.release = release;
    }

    static AtomicFile.Content assemblyDefinition(String name) {
        return json(Optional.empty(), Map.of("name", name));
    }

    /** Tells whether an assembly comes from a package, which the manifest then lists. */
    boolean provides(String assembly) {
        boolean text = assembly.equals(TEXT) && release.hasPackages();
        usesText |= text;
        return text || assembly.equals(UI);
    }

    Optional<Link> linkOf(ManagedType type) {
        if (!release.hasUiPackage() && EXTENSIONS.containsKey(type.assembly())) {
            return Optional.of(new Link(IdAllocator.inAssembly(type), EXTENSIONS.get(type.assembly()), Link.IMPORTED));
        }
        return Optional.ofNullable(GUIDS.get(type.fullName()))
                .filter(guid -> provides(type.assembly()))
                .map(guid -> new Link(IdAllocator.main(ClassIds.MONO_SCRIPT), guid, Link.IMPORTED));
    }

    void write(ProjectFolder folder) {
        Map<String, String> versions = new TreeMap<>();
        if (release.listsModules()) {
            Stream.of(MODULES.split("\\s", -1)).forEach(module -> versions.put("com.unity.modules." + module, "1.0.0"));
        }
        if (release.hasUiPackage()) {
            versions.put("com.unity.modules.androidjni", "1.0.0");
            versions.put("com.unity.ugui", release.hasTextInUiPackage() ? "2.0.0" : "1.0.0");
        }
        if (usesText && !release.hasTextInUiPackage()) {
            versions.put("com.unity.textmeshpro", release.textMeshPro());
        }
        if (release.hasPackages()) {
            folder.write("Packages/manifest.json", json(Optional.of("dependencies"), versions));
        }
    }

    private static AtomicFile.Content json(Optional<String> wrapper, Map<String, String> fields) {
        return out -> {
            try (JsonGenerator json = ValueJson.generator(out)) {
                json.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
                json.writeStartObject();
                if (wrapper.isPresent()) {
                    json.writeObjectFieldStart(wrapper.get());
                }
                for (Map.Entry<String, String> field : fields.entrySet()) {
                    json.writeStringField(field.getKey(), field.getValue());
                }
                if (wrapper.isPresent()) {
                    json.writeEndObject();
                }
                json.writeEndObject();
                json.writeRaw('\n');
            }
        };
    }
}
