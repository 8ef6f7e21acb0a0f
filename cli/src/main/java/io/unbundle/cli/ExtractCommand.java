package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.error.UsageException;
import io.unbundle.export.audio.VorbisHeaders;
import io.unbundle.export.extract.ExtractOptions;
import io.unbundle.export.extract.Extractor;
import io.unbundle.export.extract.Outcome;
import io.unbundle.export.image.Sprites;
import io.unbundle.serialized.Asset;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "extract",
        description = {
            "Write assets as standard files: PNG, glTF, audio, fonts, video, text, ShaderLab and JSON.",
            "Any other class that --type names is written as JSON."
        })
final class ExtractCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into. A second run skips what has not changed.")
    private Path output = Path.of("");

    @Option(names = "--mip", paramLabel = "N|all", description = "The mip level of textures (default: 0, the largest).")
    private String mip = "0";

    @Option(
            names = "--face",
            paramLabel = "N|all",
            description = "The face of cubemaps, from 0 to 5: +X, -X, +Y, -Y, +Z, -Z (default: all).")
    private String face = "all";

    @Option(
            names = "--layer",
            paramLabel = "N|all",
            description = "The layer of arrays and 3D textures (default: all).")
    private String layer = "all";

    @Option(names = "--raw-textures", description = "Write textures as KTX2, whole and in their original blocks.")
    private boolean rawTextures;

    @Option(names = "--unpack-normals", description = "Write packed normal maps (DXT5nm, BC5) as ordinary blue ones.")
    private boolean unpackNormals;

    @Option(
            names = "--sprite-size",
            paramLabel = "SIZE",
            description = "cropped (the default), or original to put the trimmed margin back.")
    private Sprites.Size spriteSize = Sprites.Size.CROPPED;

    @Option(names = "--mesh-format", paramLabel = "FORMAT", description = "glb (the default) or obj.")
    private ExtractOptions.MeshFormat meshFormat = ExtractOptions.MeshFormat.GLB;

    @Option(names = "--prefabs", description = "Write each root GameObject as a .glb with its hierarchy.")
    private boolean prefabs;

    @Option(names = "--scenes", description = "Write each scene as one .glb.")
    private boolean scenes;

    @Option(
            names = "--match-clips",
            description = "Like --prefabs, with every clip of the build that fits a prefab's bones.")
    private boolean matchClips;

    @Option(
            names = "--vorbis-headers",
            paramLabel = "FILE",
            description = "More Vorbis setup headers, in Fmod5Sharp's JSON form.")
    private @Nullable Path vorbisHeaders;

    @Override
    void run(Build build) {
        Predicate<Asset> filter = filters.of(build);
        ExtractSummary summary = new ExtractSummary();
        try (Extractor extractor = Extractor.open(build, output, options());
                RowPrinter rows = rows("status type output note").unlessEmpty("note")) {
            Consumer<Consumer<Outcome>> pass = each -> extractor.extractAll(filter, outcome -> {
                if (printsData() || summary.add(outcome)) {
                    each.accept(outcome);
                }
            });
            rows.printAll(build, pass, this::rowOf);
        }
        if (!printsData()) {
            summary.print(this);
        }
    }

    private ExtractOptions options() {
        VorbisHeaders builtIn = VorbisHeaders.builtIn();
        return new ExtractOptions()
                .mip(number("--mip", mip))
                .face(number("--face", face))
                .layer(number("--layer", layer))
                .rawTextures(rawTextures)
                .unpackNormals(unpackNormals)
                .spriteSize(spriteSize)
                .meshFormat(meshFormat)
                .prefabs(prefabs || (matchClips && !scenes))
                .scenes(scenes)
                .matchClips(matchClips)
                .vorbisHeaders(vorbisHeaders == null ? builtIn : builtIn.with(vorbisHeaders))
                .otherClasses(filters.namesTypes());
    }

    private static int number(String option, String text) {
        if (text.equalsIgnoreCase("all")) {
            return ExtractOptions.ALL;
        }
        if (!text.matches("\\d{1,9}")) {
            throw new UsageException(option + " " + text + ": give a number from 0, or all");
        }
        return Integer.parseInt(text);
    }

    private Row rowOf(Outcome outcome) {
        Row row = Row.of(outcome.asset()).add("type", outcome.asset().type()).addWord("status", outcome.status());
        outcome.output().ifPresent(first -> row.add("output", printsData() ? first : outcome.outputs()));
        if (outcome.outputs().size() > 1) {
            row.add("outputs", outcome.outputs());
        }
        String field = switch (outcome.status()) {
            case SKIPPED -> "skipped";
            case FAILED -> "error";
            case WRITTEN, REPLACED, UNCHANGED -> "note";
        };
        // A table has one column for all three.
        return outcome.message().isEmpty()
                ? row
                : row.add(
                        printsData() ? field : "note",
                        outcome.remedy().explain(outcome.message(), RemedyOptions::nameOf));
    }
}
