package io.unbundle.analysis.rules;

import io.unbundle.internal.Lazy;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules about import mistakes. */
final class ImportChecks {
    private record Scoped(ImportRule rule, Predicate<Asset> covers) {}

    private final Inspection inspection;
    private final List<Scoped> lastFirst = new ArrayList<>();
    private final MistakeFinder finder;

    private ImportChecks(Inspection inspection, List<ImportRule> importRules) {
        this.inspection = inspection;
        importRules.forEach(rule -> lastFirst.add(0, new Scoped(rule, rule.scope.objectsIn(inspection))));
        finder = new MistakeFinder(new Lazy<>(inspection::sizes), inspection::checks);
    }

    static void find(Inspection inspection, List<ImportRule> importRules) {
        if (inspection.checksAny(Rule.importMistakes())) {
            ImportChecks checks = new ImportChecks(inspection, importRules);
            inspection.build.map(
                    checks::isWanted, checks::read, (asset, findings) -> findings.forEach(inspection::add));
        }
    }

    private boolean isWanted(Asset asset) {
        return inspection.checksAny(MistakeFinder.rulesOf(asset))
                && !MistakeFinder.isBuiltIn(asset)
                && inspection.selects(asset);
    }

    private List<Finding> read(Asset asset) {
        return finder.of(asset).stream()
                .filter(mistake -> isForbidden(asset, mistake))
                .map(mistake -> new Finding(
                        mistake.rule(),
                        inspection.keyOf(asset, asset.name()),
                        asset.source(),
                        mistake.message(),
                        0,
                        inspection.folders.folderOf(asset.source()),
                        mistake.memorySaved(),
                        mistake.downloadSaved()))
                .toList();
    }

    private boolean isForbidden(Asset asset, Mistake mistake) {
        return lastFirst.stream()
                .filter(scoped -> mistake.extent() > scoped.rule.largerThan && scoped.covers.test(asset))
                .flatMap(scoped -> Stream.ofNullable(scoped.rule.mistakes.get(mistake.rule())))
                .findFirst()
                .orElse(false);
    }
}
