package io.unbundle.typetree;

import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An object that has been read, or any part of it: a view of checked bytes, in which every field and element is found
 * in constant time. Immutable, and usable after its build is closed.
 *
 * <p>Asking for a field or element that is absent or of another kind is an {@link UnsupportedFormatException}, as
 * layouts differ between releases. A map is an array of structs with the fields {@code first} and {@code second}.
 */
public final class Value implements Iterable<Value> {
    /** What a value is. */
    public enum Kind {
        /** A {@code bool}. Scripts store theirs as integers, which {@link #asBoolean} takes too. */
        BOOLEAN,
        /** A whole number of 8 to 64 bits. */
        INTEGER,
        /** A 32-bit floating-point number. */
        FLOAT,
        /** A 64-bit floating-point number. */
        DOUBLE,
        /** Bytes that are meant as text, but need not be valid UTF-8. */
        STRING,
        /** An array of unsigned bytes. */
        BYTES,
        /** Any other array. */
        ARRAY,
        /** Named fields. */
        STRUCT
    }

    /** What all values of one object share. */
    private record Document(Window window, Tape tape, ValueContext context) {}

    private static final int STRING_MEMORY = 64;
    private static final int MOST_LISTED = 100;
    private static final List<List<String>> PAIRS = List.of(List.of("first", "second"), List.of("key", "value"));

    final Step step;
    private final Document document;
    private final int offset;
    private final int mark;

    private Value(Document document, Step step, int offset, int mark) {
        this.document = document;
        boolean managed = step instanceof Step.Managed;
        this.offset = managed ? document.tape.managedStart(mark) : offset;
        this.step = managed ? document.tape.managedStep(mark) : step;
        this.mark = managed ? document.tape.inner(mark, 0) : mark;
    }

    /** Loads and indexes a range of an object, from a multiple of four on so that padding falls as in the whole. */
    static Value load(Step step, ByteSource object, long start, long end, ValueContext context) {
        long from = start & ~3L;
        object.checkRange(from, end - from);
        byte[] bytes = object.read(from, context.limits().bufferSize(end - from, "the object"));
        Window window = new Window(bytes, context.order());
        Tape tape = new Tape(bytes.length, context.limits());
        int mark = new Walker(window, context, tape, null).walkAll(step, start - from);
        return new Value(new Document(window, tape, context), step, (int) (start - from), mark);
    }

    /** Returns what this value is. */
    public Kind kind() {
        return step.kind;
    }

    /** Returns the name of its type in the tree, such as {@code Vector3f}. */
    public String type() {
        return step.node.type();
    }

    /** Returns its node in the tree, which has its type's revision and the editor's hints. */
    public TypeNode node() {
        return step.node;
    }

    /** Returns the number of a struct's fields, an array's elements or a string's bytes. */
    public int size() {
        if (step instanceof Step.Sequence sequence) {
            return sequence.counted ? document.window.i32(offset) : document.tape.number(mark);
        }
        return struct().fields.length;
    }

    /**
     * Returns a struct's field names in stored order. They all differ: where a class repeats a name, as it may one of
     * its base class, the last field keeps it, and those before are {@code level#1}, {@code level#2} and so on. Paths,
     * JSON and {@link #toPlain} use these names.
     */
    public List<String> fieldNames() {
        return struct().names;
    }

    /** Returns a struct's field names as in its type tree and in Unity's text assets, where they may repeat. */
    public List<String> storedFieldNames() {
        return ((FieldNames) fieldNames()).stored();
    }

    /** Tells whether this is a struct with such a field, or a map with such a key. */
    public boolean has(String name) {
        return step instanceof Step.Struct struct
                ? struct.indexOf(name) >= 0
                : find(name).isPresent();
    }

    /** Returns a struct's field, or the first value of a map with a key of that text or number, if there is one. */
    public Optional<Value> find(String name) {
        if (step instanceof Step.Struct struct) {
            int index = struct.indexOf(name);
            return index < 0 ? Optional.empty() : Optional.of(field(struct, index));
        }
        return isMap()
                ? stream()
                        .filter(pair -> pair.key().toString().equals(name))
                        .findFirst()
                        .map(pair -> pair.get(1))
                : Optional.empty();
    }

    /** Returns a struct's field, or a map's value as {@link #find} does. The failure lists what there is. */
    public Value get(String name) {
        if (step instanceof Step.Struct struct) {
            int index = struct.indexOf(name);
            if (index < 0) {
                throw absent(type() + " has no field " + name, struct.names.stream());
            }
            return field(struct, index);
        }
        if (!isMap()) {
            throw mismatch("a struct or a map");
        }
        return find(name)
                .orElseThrow(() -> absent(
                        step.node.name() + " has no key " + name, stream().map(Value::key)));
    }

    /** Returns an array's element or a struct's field by position. */
    public Value get(int index) {
        int size = size();
        if (index < 0 || index >= size) {
            throw located(
                    new UnsupportedFormatException(step.node.name() + " has " + size + " elements, none at " + index));
        }
        return step instanceof Step.Sequence sequence ? element(sequence, index) : field(struct(), index);
    }

    /** Returns the part of this value at a path such as {@code m_Items[2].price}. */
    public Value at(String path) {
        try {
            return FieldPath.follow(this, path);
        } catch (UnbundleException e) {
            throw located(e);
        }
    }

    /**
     * Copies this value into a record, a Kotlin data class or a plain class of yours. A member takes the field of its
     * name, or else the one that differs only in case or as {@code m_Name}, {@code _name} or a property's backing field
     * does. Other fields are ignored. A plain class needs a constructor without parameters, and then has all its fields
     * set but static and transient ones; or else a single constructor that was compiled with {@code -parameters}.
     *
     * <p>Members may be numbers, strings, such classes, enums (by position), arrays, {@code List}, {@code Set}, {@code
     * Map}, {@link Asset}, {@link Reference} and {@code Value}. An {@code Optional} is empty for an absent field or a
     * null reference.
     *
     * @throws UnsupportedFormatException with the field's path, if it is absent or does not fit
     * @throws UsageException if the type, or that of a member, is none of these
     */
    public <T> T as(Class<T> type) {
        return Binding.of(this, type);
    }

    /** Returns this value as JSON on one line, in the form that the {@code dump} command prints. */
    public String toJson() {
        return JsonWriter.toString(this);
    }

    /** Returns an array's elements or a struct's fields, as a view. */
    public List<Value> elements() {
        int size = size();
        return new AbstractList<>() {
            @Override
            public Value get(int index) {
                return Value.this.get(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Returns the elements of an array field, or none in releases that lack the field. */
    public List<Value> elementsOf(String field) {
        return find(field).map(Value::elements).orElse(List.of());
    }

    /** Returns an array's elements or a struct's fields, as a stream. */
    public Stream<Value> stream() {
        return elements().stream();
    }

    @Override
    public Iterator<Value> iterator() {
        return elements().iterator();
    }

    /** Returns a boolean, or whether an integer is not 0. */
    public boolean asBoolean() {
        return asLong() != 0;
    }

    /** Returns an integer of up to 32 bits, or a wider one that fits. Unsigned ones keep their bits. */
    public int asInt() {
        long value = asLong();
        if (value != (int) value && scalar().size > 4) {
            throw mismatch("a 32-bit integer");
        }
        return (int) value;
    }

    /** Returns any integer. An unsigned 64-bit one keeps its bits; {@link #asNumber} gives its true size. */
    public long asLong() {
        if (step.kind != Kind.INTEGER && step.kind != Kind.BOOLEAN) {
            throw mismatch("an integer");
        }
        return bits();
    }

    /** Returns any number as a float. */
    public float asFloat() {
        return step.kind == Kind.FLOAT ? Float.intBitsToFloat((int) bits()) : (float) asDouble();
    }

    /** Returns any number as a double. */
    public double asDouble() {
        return step.kind == Kind.DOUBLE
                ? Double.longBitsToDouble(bits())
                : asNumber().doubleValue();
    }

    /** Returns any number exactly: a Float, a Double, a Long or, from 2<sup>63</sup> up, a BigInteger. */
    public Number asNumber() {
        long bits = bits();
        return switch (scalar()) {
            case F32 -> (Number) Float.intBitsToFloat((int) bits);
            case F64 -> (Number) Double.longBitsToDouble(bits);
            case U64 -> bits < 0 ? new BigInteger(Long.toUnsignedString(bits)) : (Number) bits;
            default -> (Number) bits;
        };
    }

    /** Returns a string or bytes as text, with U+FFFD for what is not valid UTF-8. */
    public String asString() {
        // Decoding holds the characters at one byte each, and then at two.
        checkRoomFor(3L * byteCount());
        return new String(document.window.loaded(), offset + 4, byteCount(), StandardCharsets.UTF_8);
    }

    /** Returns a copy of the bytes of a string or a byte array. */
    public byte[] asBytes() {
        checkRoomFor(byteCount());
        return document.window.source.read(offset + 4L, byteCount());
    }

    /** Returns the bytes of a string or a byte array without copying them. */
    public ByteSource asSource() {
        return document.window.source.slice(offset + 4L, byteCount());
    }

    /** Returns the integers of an array, or of a struct's fields. */
    public int[] asInts() {
        checkRoomFor((long) Integer.BYTES * size());
        int[] values = new int[size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = get(i).asInt();
        }
        return values;
    }

    /** Returns the numbers of an array, or of a struct such as a vector, colour or matrix. */
    public float[] asFloats() {
        checkRoomFor((long) Float.BYTES * size());
        float[] values = new float[size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = get(i).asFloat();
        }
        return values;
    }

    /** Returns the strings of an array. */
    public List<String> asStrings() {
        checkRoomFor((long) STRING_MEMORY * size());
        return stream().map(Value::asString).toList();
    }

    /** Converts a map's keys, as {@link #find} sees them, and values in stored order. Of equal keys the last counts. */
    public <K, V> Map<K, V> asMap(Function<Value, K> keys, Function<Value, V> values) {
        Map<K, V> map = new LinkedHashMap<>();
        forEach(pair -> map.put(keys.apply(pair.key()), values.apply(pair.get(1))));
        return map;
    }

    /** Tells whether this is a pointer to an object. */
    public boolean isReference() {
        return step instanceof Step.Struct struct && struct.role == Step.Role.REFERENCE;
    }

    /** Returns the numbers of a pointer to an object. */
    public Reference asReference() {
        if (!isReference()) {
            throw mismatch("a reference");
        }
        return new Reference(get(0).asInt(), get(1).asLong());
    }

    /** Finds the object that this pointer leads to, in any bundle. A null or dangling pointer gives nothing. */
    public Optional<Asset> resolve() {
        return document.context.resolve(asReference());
    }

    /** Visits the references in this value that are not null, each with its path. */
    public void forEachReference(BiConsumer<String, Reference> action) {
        FieldPath.forEachReference(this, "", action);
    }

    /**
     * Copies this value into plain Java data: an ordered {@link Map} for a struct, a {@link List} for an array,
     * {@link Boolean}, {@link Number}, {@link String}, and {@code byte[]} for bytes and for text that is not UTF-8.
     */
    public Object toPlain() {
        MemoryBudget budget = new MemoryBudget(document.window.size, document.context.limits(), "a copy of its fields");
        try {
            budget.spendOnBytes(document.tape.memory());
            return new Plain(budget).of(this);
        } catch (UnbundleException e) {
            throw located(e);
        }
    }

    /** Tells whether this is a string of valid UTF-8, which {@link #asString} gives without loss. */
    public boolean isText() {
        return step.kind == Kind.STRING && Plain.isUtf8(document.window.loaded(), offset + 4, size());
    }

    /**
     * Returns a copy with the part at a path replaced by data of the forms that {@link TypeTree#encode} takes. An
     * empty path replaces the whole. All other bytes stay as they are, but for padding that has to move.
     *
     * @throws UsageException with the field's path, if it is unknown or the data does not fit it
     * @throws UnsupportedFormatException if this value holds a version 3 {@code [SerializeReference]} registry
     */
    public Value with(String path, Object data) {
        if (step.hasFrame) {
            throw located(RegistryFrame.unwritable());
        }
        // The encoder's buffer doubles, and is then copied twice.
        checkRoomFor(4 * document.window.size);
        byte[] bytes = Encoder.encode(step, FieldPath.replace(this, path, data), document.context, true);
        return load(step, ByteSource.of(bytes), 0, bytes.length, document.context);
    }

    /**
     * Returns the bytes that this value is stored as. For a whole object, they are the object. The entries of a
     * version 3 {@code [SerializeReference]} registry are not stored in one piece, and are refused; their data is not.
     */
    public ByteSource encoded() {
        if (step.hasFrame && RegistryFrame.isScattered(step)) {
            throw mismatch("stored in one piece in a version 3 registry");
        }
        int[] sizes = step.sizes;
        return document.window.source.slice(
                offset, sizes != null ? sizes[offset & 3] : document.tape.end(mark) - offset);
    }

    @Override
    public String toString() {
        return switch (step.kind) {
            case BOOLEAN -> String.valueOf(asBoolean());
            case INTEGER, FLOAT, DOUBLE -> asNumber().toString();
            case STRING -> asString();
            case BYTES -> size() + " bytes";
            case ARRAY -> size() + " elements";
            case STRUCT -> type() + fieldNames();
        };
    }

    /** Tells whether {@link #encoded} is what a step would write at a position. */
    boolean isEncodedAs(Step other, int position, ValueContext context) {
        return step == other
                && (offset & 3) == (position & 3)
                && document.context.order().equals(context.order());
    }

    boolean isMap() {
        return step instanceof Step.Sequence sequence
                && sequence.element instanceof Step.Struct pair
                && PAIRS.contains(pair.names);
    }

    /** Returns a pair's key. Before Unity 5.6 a material's keys are structs around a string. */
    Value key() {
        Value key = get(0);
        return key.kind() == Kind.STRUCT && key.size() == 1 ? key.get(0) : key;
    }

    long bits() {
        return document.window.bits(scalar(), offset);
    }

    /** Reads a field or element that is a number, without making a value of it. */
    long bitsAt(int index, Scalar scalar) {
        return document.window.bits(scalar, document.tape.offsetOf(step, offset, mark, index));
    }

    Value field(Step.Struct struct, int index) {
        Step field = struct.fields[index];
        int fieldMark = field.sizes == null ? document.tape.inner(mark, struct.variableBefore[index]) : 0;
        return new Value(document, field, document.tape.offsetOf(struct, offset, mark, index), fieldMark);
    }

    Value element(Step.Sequence array, int index) {
        int elementMark = array.element.sizes == null ? document.tape.inner(mark, index) : 0;
        return new Value(document, array.element, document.tape.offsetOf(array, offset, mark, index), elementMark);
    }

    private Step.Struct struct() {
        if (step instanceof Step.Struct struct) {
            return struct;
        }
        throw mismatch("a struct");
    }

    private Scalar scalar() {
        if (step instanceof Step.Leaf leaf) {
            return leaf.scalar;
        }
        throw mismatch("a number");
    }

    private int byteCount() {
        if (step instanceof Step.Sequence sequence
                && sequence.element instanceof Step.Leaf leaf
                && leaf.scalar.size == 1) {
            return size();
        }
        throw mismatch("a string or bytes");
    }

    /** The object stays in memory beside what is made of it. */
    private void checkRoomFor(long bytes) {
        try {
            TableGuards.checkMemory(document.tape.memory() + bytes, document.context.limits(), "a copy of its fields");
        } catch (LimitExceededException e) {
            throw located(e);
        }
    }

    private UnbundleException absent(String what, Stream<?> present) {
        String listed = present.limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "));
        return located(new UnsupportedFormatException(
                what + "; it has " + (listed.isEmpty() ? "none" : listed) + (size() > MOST_LISTED ? " and more" : "")));
    }

    UnbundleException mismatch(String wanted) {
        return located(new UnsupportedFormatException(
                "the field " + step.node.name() + " of type " + type() + " is not " + wanted));
    }

    UnbundleException located(UnbundleException failure) {
        return failure.at(document.context.location());
    }
}
