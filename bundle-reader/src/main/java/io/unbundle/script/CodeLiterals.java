package io.unbundle.script;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.scan.Il2CppFiles;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.script.dotnet.AssemblyLiterals;
import io.unbundle.script.il2cpp.GlobalMetadata;
import io.unbundle.script.il2cpp.MetadataLiterals;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The string literals in the code of a build's players. They are read anew at each visit, a file at a time. */
record CodeLiterals(
        List<InputFile> assemblies,
        List<InputFile> metadata,
        List<InputFile> binaries,
        Limits limits,
        Reporter problems) {

    /** Gives the action each literal's source and text. */
    void forEach(BiConsumer<String, String> action) {
        if (metadata.isEmpty() && assemblies.isEmpty()) {
            // Any program can be called .wasm, so only the other names show that there must be metadata.
            binaries.stream()
                    .filter(file -> !Il2CppFiles.isWebProgram(file.name()))
                    .findFirst()
                    .ifPresent(this::reportLostMetadata);
        }
        metadata.forEach(file -> visit(file, MetadataLiterals::read, action));
        assemblies.forEach(file -> visit(file, AssemblyLiterals::read, action));
    }

    private void reportLostMetadata(InputFile binary) {
        String reason = "the text of its code is in " + GlobalMetadata.FILE_NAME + ", which is missing";
        problems.report(binary.source(), new UnsupportedFormatException(reason).as(ProblemKind.MISSING));
    }

    private void visit(
            InputFile file, BiFunction<ByteSource, Limits, List<String>> reader, BiConsumer<String, String> action) {
        problems.attempt(file::source, () -> {
                    Il2CppFiles.checkCopy(file);
                    return reader.apply(file.data(), limits);
                })
                .orElse(List.of())
                .forEach(text -> action.accept(file.source(), text));
    }
}
