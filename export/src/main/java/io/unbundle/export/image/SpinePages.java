package io.unbundle.export.image;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.Limit;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Material;
import io.unbundle.model.MonoScript;
import io.unbundle.model.TextAsset;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the textures that Unity's importer has given another size than their Spine atlas says. It reads only a
 * texture's own file and those that refer to that. Safe to share between threads.
 */
public final class SpinePages {
    /** The part of a texture's file that has its own size, where the usual file has the page's. */
    public static final String STORED = "stored";

    private static final Pattern SIZE = Pattern.compile("size\\s*:\\s*([1-9]\\d{0,4})\\s*,\\s*([1-9]\\d{0,4})");

    private final Lazy<Map<String, List<SerializedFile>>> filesByDependency;
    private final Map<SerializedFile, Lazy<List<Claim>>> claimsIn = new ConcurrentHashMap<>();
    private final Map<SerializedFile, Lazy<Map<Asset, Set<Page>>>> claimsOn = new ConcurrentHashMap<>();

    /**
     * A picture of an atlas.
     *
     * @param name that of its file without the extension, which is that of its texture
     * @param width its width in the atlas
     * @param height its height in the atlas
     */
    public record Page(String name, int width, int height) {}

    private record Claim(Asset texture, Page page) {}

    /** Finds the pages among the textures of a build. It reads nothing until it is asked. */
    public SpinePages(Build build) {
        filesByDependency = new Lazy<>(() -> {
            Map<String, List<SerializedFile>> users = new HashMap<>();
            for (SerializedFile file : build.files()) {
                for (External external : file.externals()) {
                    users.computeIfAbsent(keyOf(external.name()), name -> new ArrayList<>())
                            .add(file);
                }
            }
            return users;
        });
    }

    /** Finds the page that a texture is, if their sizes differ. Atlases that disagree give none. */
    public Optional<Page> resizedPageOf(Asset texture) {
        if (texture.classId() != ClassIds.TEXTURE_2D) {
            return Optional.empty();
        }
        Set<Page> pages = cached(claimsOn, texture.file(), this::findClaimsOn).getOrDefault(texture, Set.of());
        return pages.stream()
                .filter(page -> pages.size() == 1 && !fits(page, Texture.peek(texture)))
                .findFirst();
    }

    /** Returns the other files in which atlases are sought for the textures of a file. */
    public List<SerializedFile> usersOf(SerializedFile file) {
        return List.copyOf(filesByDependency.get().getOrDefault(keyOf(file.name()), List.of()));
    }

    /** Decodes a texture at the size of its page. */
    public static Image pictureOf(Asset texture, Page page) {
        Image stored = Textures.open(texture).image();
        long pixels = (long) page.width() * page.height();
        texture.limits().check(Limit.TEXTURE_PIXELS, pixels, "the number of pixels of its Spine page");
        texture.limits().bufferSize(4 * pixels + stored.rgba().length, "its Spine page");
        return stored.scaled(page.width(), page.height());
    }

    private static boolean fits(Page page, Texture texture) {
        return page.width() == texture.width() && page.height() == texture.height();
    }

    private Map<Asset, Set<Page>> findClaimsOn(SerializedFile file) {
        List<SerializedFile> holders = new ArrayList<>(List.of(file));
        holders.addAll(usersOf(file));
        return holders.stream()
                .flatMap(holder -> cached(claimsIn, holder, SpinePages::findClaimsIn).stream())
                .collect(Collectors.groupingBy(Claim::texture, Collectors.mapping(Claim::page, Collectors.toSet())));
    }

    private static List<Claim> findClaimsIn(SerializedFile file) {
        Map<Asset, List<Page>> atlases = new HashMap<>();
        forEach(file, ClassIds.TEXT_ASSET, text -> {
            if (nameOf(text).toLowerCase(Locale.ROOT).endsWith(".atlas")) {
                atlases.put(text, pagesOf(text.as(TextAsset.TYPE).text()));
            }
        });
        if (atlases.isEmpty()) {
            return List.of();
        }
        List<Claim> claims = new ArrayList<>();
        Set<Asset> linked = new HashSet<>();
        forEach(file, ClassIds.MONO_BEHAVIOUR, script -> {
            if (MonoScript.of(script)
                    .filter(type -> !type.name().endsWith("AtlasAsset"))
                    .isEmpty()) {
                Value fields = script.read();
                fields.find("atlasFile")
                        .filter(Value::isReference)
                        .flatMap(script::resolve)
                        .ifPresent(text -> {
                            claims.addAll(match(atlases.getOrDefault(text, List.of()), texturesOf(script, fields)));
                            linked.add(text);
                        });
            }
        });
        // A game may pair them while it runs, or the script's fields may have no layout.
        atlases.keySet().removeAll(linked);
        List<Asset> beside = new ArrayList<>();
        forEach(file, ClassIds.TEXTURE_2D, beside::add);
        claims.addAll(match(atlases.values().stream().flatMap(List::stream).toList(), beside));
        return claims;
    }

    /** A page is a name after an empty line, with its fields below. Each further name is a region, with a size too. */
    private static List<Page> pagesOf(String atlas) {
        List<Page> pages = new ArrayList<>();
        boolean awaitsPage = true;
        String page = "";
        for (String line :
                (Iterable<String>) atlas.replace("\uFEFF", "").lines().map(String::strip)::iterator) {
            Matcher size = SIZE.matcher(line);
            if (!line.contains(":")) {
                page = awaitsPage ? line : "";
                awaitsPage = line.isEmpty();
            } else if (!page.isEmpty() && size.matches()) {
                String name = SlashPath.withoutSuffix(SlashPath.nameOf(page));
                pages.add(new Page(name, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
            }
        }
        return pages;
    }

    private static List<Asset> texturesOf(Asset atlas, Value fields) {
        return fields.find("materials").stream()
                .flatMap(Value::stream)
                .filter(Value::isReference)
                .flatMap(material -> atlas.follow(material, Material.TYPE).stream())
                .flatMap(material -> material.textures().values().stream())
                .distinct()
                .toList();
    }

    /** Spine's runtime also gives a page the texture of its name. */
    private static List<Claim> match(List<Page> pages, List<Asset> textures) {
        Map<String, List<Asset>> byName =
                pages.isEmpty() ? Map.of() : textures.stream().collect(Collectors.groupingBy(Asset::name));
        List<Claim> claims = new ArrayList<>();
        for (Page page : pages) {
            List<Asset> named = byName.getOrDefault(page.name(), List.of());
            if (named.size() == 1) {
                claims.add(new Claim(named.get(0), page));
            }
        }
        return claims;
    }

    private static String nameOf(Asset text) {
        return text.peek("m_Name").map(Value::asString).orElse("");
    }

    private static void forEach(SerializedFile file, int classId, Consumer<Asset> action) {
        for (Asset asset : file.assets()) {
            try {
                if (asset.classId() == classId) {
                    action.accept(asset);
                }
            } catch (UnbundleException reportedWhenItIsExtracted) {
                // That is no fault of a texture.
            }
        }
    }

    private static <T> T cached(
            Map<SerializedFile, Lazy<T>> cache, SerializedFile file, Function<SerializedFile, T> find) {
        return cache.computeIfAbsent(file, same -> new Lazy<>(() -> find.apply(file)))
                .get();
    }

    private static String keyOf(String fileName) {
        return fileName.toLowerCase(Locale.ROOT);
    }
}
