package io.unbundle.script.rules;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A field as it was declared. Most are never stored, so all but the modifiers are read only on demand.
 *
 * @param flags its modifiers (ECMA-335 II.23.1.5)
 * @param type gives its type, for some types of the generic parameters of its class
 */
public record Field(
        int flags, Supplier<String> name, Function<List<FieldType>, FieldType> type, Predicate<Attribute> attributes) {
    /** The attributes that make Unity store a field. */
    public enum Attribute {
        SERIALIZE_FIELD,
        SERIALIZE_REFERENCE
    }

    boolean has(Attribute attribute) {
        return attributes.test(attribute);
    }

    boolean isPublic() {
        return (flags & 7) == 6;
    }

    boolean isStaticOrConstant() {
        return (flags & (0x10 | 0x40)) != 0;
    }

    boolean isReadonlyOrNonSerialized() {
        return (flags & (0x20 | 0x80)) != 0;
    }
}
