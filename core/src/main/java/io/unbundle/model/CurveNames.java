package io.unbundle.model;

import io.unbundle.error.UnbundleException;
import io.unbundle.model.CurveBinding.Kind;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The names behind the hashes in some Mecanim clips, for {@link AnimationClip#curves(CurveNames)}. Paths come from
 * Avatars and from the hierarchies around Animators; attributes come from the type trees, blend shapes, materials and
 * shaders of the components there. A hash that no name gives, or that two give, stays unnamed. Threads may share it.
 */
public final class CurveNames {
    /** A material's property keeps this much of its hash. The bits above tell which of its numbers is meant. */
    static final long PROPERTY_BITS = (1 << 28) - 1;

    private static final String COMPONENTS = "xyzwrgba";

    final Table paths = new Table();
    final Table blendShapes = new Table();
    final Table properties = new Table();
    final Map<Integer, Table> fieldsByClass = new HashMap<>();

    /** Keeps only names that a clip asks for, so that memory follows the clips and not the build. */
    static final class Table {
        private static final String UNKNOWN = "";
        private static final String AMBIGUOUS = "\0";

        private final Map<Long, String> names = new HashMap<>();

        boolean isEmpty() {
            return names.isEmpty();
        }

        boolean wants(long hash) {
            return names.containsKey(hash);
        }

        void offer(long hash, Supplier<String> name) {
            names.computeIfPresent(hash, (same, known) -> {
                String offered = name.get();
                return known.equals(UNKNOWN) || known.equals(offered) ? offered : AMBIGUOUS;
            });
        }

        private void ask(long hash) {
            names.put(hash, UNKNOWN);
        }

        private Optional<String> find(long hash) {
            return Optional.ofNullable(names.get(hash))
                    .filter(name -> !name.equals(UNKNOWN) && !name.equals(AMBIGUOUS));
        }
    }

    private CurveNames() {}

    /**
     * Searches files, as a rule all those of a build, for the names in some clips, and for the paths in the masks of
     * any controllers among them. This reads every hierarchy in the files that have an Animator, so do it once for many
     * clips. Damaged objects are added to the build's problems.
     */
    public static CurveNames find(Collection<Asset> clips, Collection<SerializedFile> files) {
        CurveNames names = new CurveNames();
        boolean wanted = false;
        for (Asset clip : clips) {
            if (clip.is(AnimatorController.TYPE)) {
                wanted |= names.askMasks(clip);
            } else {
                for (CurveBinding binding : hashedIn(clip)) {
                    wanted |= names.ask(binding);
                }
            }
        }
        if (wanted) {
            new NameSearch(names).run(clips, files);
        }
        return names;
    }

    /** Returns the path that has a CRC-32, if a clip or mask has that hash and the search found it. */
    public Optional<String> pathOf(long crc32) {
        return crc32 == 0 ? Optional.of("") : paths.find(crc32);
    }

    private boolean askMasks(Asset controller) {
        try {
            List<AnimatorMask> masks = controller.as(AnimatorController.TYPE).layerMasks();
            masks.forEach(mask -> mask.weights().keySet().forEach(paths::ask));
            return masks.stream().anyMatch(mask -> !mask.weights().isEmpty());
        } catch (UnbundleException reportedWithItsLayers) {
            return false;
        }
    }

    private static List<CurveBinding> hashedIn(Asset clip) {
        try {
            AnimationClip model = clip.as(AnimationClip.TYPE);
            return model.isLegacy() ? List.of() : model.bindings();
        } catch (UnbundleException reportedWithItsCurves) {
            return List.of();
        }
    }

    private boolean ask(CurveBinding binding) {
        paths.ask(binding.pathCrc32());
        if (binding.attribute().isEmpty()) {
            switch (binding.kind()) {
                case BLEND_SHAPE -> blendShapes.ask(binding.attributeId());
                case MATERIAL -> properties.ask(binding.attributeId() & PROPERTY_BITS);
                default ->
                    fieldsByClass
                            .computeIfAbsent(binding.classId(), id -> new Table())
                            .ask(binding.attributeId());
            }
        }
        return binding.path().isEmpty() || binding.attribute().isEmpty();
    }

    CurveBinding apply(CurveBinding binding) {
        return binding.named(
                binding.path().or(() -> paths.find(binding.pathCrc32())),
                binding.attribute().or(() -> attributeOf(binding)));
    }

    private Optional<String> attributeOf(CurveBinding binding) {
        long id = binding.attributeId();
        if (binding.kind() == Kind.BLEND_SHAPE) {
            return blendShapes.find(id).map(CurveBinding.BLEND_SHAPE_PREFIX::concat);
        }
        if (binding.kind() == Kind.MATERIAL) {
            int component = (int) (id >>> Long.bitCount(PROPERTY_BITS));
            String suffix = component < COMPONENTS.length() ? "." + COMPONENTS.charAt(component) : "";
            return properties.find(id & PROPERTY_BITS).map(name -> CurveBinding.MATERIAL_PREFIX + name + suffix);
        }
        return Optional.ofNullable(fieldsByClass.get(binding.classId())).flatMap(fields -> fields.find(id));
    }
}
