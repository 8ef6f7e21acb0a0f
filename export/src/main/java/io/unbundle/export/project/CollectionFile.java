package io.unbundle.export.project;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.yaml.Link;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a {@code .shadervariants} file. */
final class CollectionFile {
    private static final String CLASS = "ShaderVariantCollection";
    private static final String NO_COLLECTION = "it is no " + CLASS + " in text form: ";

    /** Takes the variants of a file. */
    interface Entries {
        void add(Link shader, int passType, List<String> keywords);
    }

    private CollectionFile() {}

    static boolean looksLike(Path file) throws IOException {
        try (BufferedReader text = new BufferedReader(new UnicodeReader(Files.newInputStream(file)))) {
            return text.lines().limit(20).anyMatch(line -> line.strip().equals(CLASS + ":"));
        } catch (UncheckedIOException notText) {
            return false;
        }
    }

    /** Unity's files can be large, and have no aliases. */
    static LoaderOptions options() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(0);
        return options;
    }

    static void read(Path file, Entries entries) {
        try (Reader text = new UnicodeReader(Files.newInputStream(file))) {
            Node top = new Yaml(options()).compose(text);
            if (top == null) {
                throw new CorruptDataException(NO_COLLECTION + "it is empty");
            }
            for (Node shader : items(field(field(top, CLASS), "m_Shaders"))) {
                readShader(shader, entries);
            }
        } catch (MarkedYAMLException e) {
            throw new CorruptDataException(
                            NO_COLLECTION + "line " + (e.getProblemMark().getLine() + 1) + ": " + e.getProblem(), e)
                    .at(SlashPath.of(file));
        } catch (YAMLException e) {
            throw new CorruptDataException(NO_COLLECTION + "it is binary, or not UTF-8", e).at(SlashPath.of(file));
        } catch (CorruptDataException e) {
            throw e.at(SlashPath.of(file));
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    private static void readShader(Node shader, Entries entries) {
        Node first = field(shader, "first");
        long fileId = number(field(first, "fileID"));
        if (fileId == 0) {
            // What the editor leaves of a deleted shader.
            return;
        }
        String guid = text(field(first, "guid"), "\\p{XDigit}{32}", "a GUID").toLowerCase(Locale.ROOT);
        Link link = new Link(fileId, guid, (int) number(field(first, "type")));
        for (Node variant : items(field(field(shader, "second"), "variants"))) {
            String keywords = text(field(variant, "keywords"), "(?s).*", "text").strip();
            entries.add(
                    link,
                    (int) number(field(variant, "passType")),
                    keywords.isEmpty() ? List.of() : List.of(keywords.split("\\s+", -1)));
        }
    }

    static List<NodeTuple> pairs(@Nullable Node node) {
        return node instanceof MappingNode mapping ? mapping.getValue() : List.of();
    }

    /** Returns the values of all fields with a name. */
    static List<Node> fields(@Nullable Node node, String name) {
        return pairs(node).stream()
                .filter(pair -> pair.getKeyNode() instanceof ScalarNode key
                        && key.getValue().equals(name))
                .map(NodeTuple::getValueNode)
                .toList();
    }

    private static Node field(Node node, String name) {
        List<Node> found = fields(node, name);
        if (found.size() != 1) {
            throw expected("one field " + name, node);
        }
        return found.get(0);
    }

    private static List<Node> items(Node node) {
        if (node instanceof SequenceNode list) {
            return list.getValue();
        }
        throw expected("a list", node);
    }

    private static long number(Node node) {
        return new BigInteger(text(node, "-?\\d{1,19}", "a number")).longValue();
    }

    private static String text(Node node, String pattern, String what) {
        if (node instanceof ScalarNode scalar && scalar.getValue().matches(pattern)) {
            return scalar.getValue();
        }
        throw expected(what, node);
    }

    private static CorruptDataException expected(String what, Node node) {
        return new CorruptDataException(
                NO_COLLECTION + "line " + (node.getStartMark().getLine() + 1) + " should have " + what);
    }
}
