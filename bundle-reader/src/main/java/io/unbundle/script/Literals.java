package io.unbundle.script;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.scan.Il2CppFiles;
import io.unbundle.scan.Node;
import io.unbundle.scan.Reporter;
import io.unbundle.script.dotnet.AssemblyLiterals;
import io.unbundle.script.il2cpp.GlobalMetadata;
import io.unbundle.script.il2cpp.MetadataLiterals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The string literals in the code of a build's players. They are read anew at each visit, a file at a time. */
public final class Literals {
    private final Limits limits;
    private final Reporter problems;
    private final List<Node> assemblies = new ArrayList<>();
    private final List<Node> metadata = new ArrayList<>();
    private final List<Node> nativeBinaries = new ArrayList<>();

    Literals(Limits limits, Reporter problems) {
        this.limits = limits;
        this.problems = problems;
    }

    void addAssembly(Node file) {
        assemblies.add(file);
    }

    void addMetadata(Node file) {
        metadata.add(file);
    }

    /** Any program can be called {@code .wasm}, so only the other names show that there must be metadata. */
    void addBinary(Node file) {
        if (!Il2CppFiles.isWebProgram(file.name())) {
            nativeBinaries.add(file);
        }
    }

    /** Gives the action each literal's source and text. */
    public void forEach(BiConsumer<String, String> action) {
        if (metadata.isEmpty() && assemblies.isEmpty() && !nativeBinaries.isEmpty()) {
            problems.report(
                    nativeBinaries.get(0).source(),
                    new UnsupportedFormatException(
                                    "the text of its code is in " + GlobalMetadata.FILE_NAME + ", which is missing")
                            .as(ProblemKind.MISSING));
        }
        metadata.forEach(file -> visit(file, MetadataLiterals::read, action));
        assemblies.forEach(file -> visit(file, AssemblyLiterals::read, action));
    }

    private void visit(
            Node file, BiFunction<ByteSource, Limits, List<String>> reader, BiConsumer<String, String> action) {
        problems.attempt(file::source, () -> {
                    Il2CppFiles.checkCopy(file);
                    return reader.apply(file.data(), limits);
                })
                .orElse(List.of())
                .forEach(text -> action.accept(file.source(), text));
    }
}
