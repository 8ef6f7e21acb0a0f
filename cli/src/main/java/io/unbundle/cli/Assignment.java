package io.unbundle.cli;

import io.unbundle.edit.Edit;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.io.File;
import org.jspecify.annotations.Nullable;

/** One {@code --set FIELD=VALUE}. */
record Assignment(String field, String value) {
    static Assignment parse(String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new UsageException("--set " + assignment + " is not FIELD=VALUE");
        }
        return new Assignment(assignment.substring(0, equals).strip(), assignment.substring(equals + 1));
    }

    /** A string may well start with an at sign, so it never means a file there. */
    void apply(Edit edit, Asset asset, Console console) {
        Value.Kind kind = value.startsWith("@") ? kindOf(edit.read(asset), field) : null;
        if (kind == Value.Kind.BYTES) {
            edit.set(asset, field, EditCommand.contentOf("--set", Arguments.path(value.substring(1)), asset));
            return;
        }
        if (kind == Value.Kind.STRING && new File(value.substring(1)).isFile()) {
            console.problem(
                    field + " is a string, and gets the text " + value + "; for a TextAsset's content, use --replace");
        }
        edit.setFromText(asset, field, value);
    }

    private static Value.@Nullable Kind kindOf(Value object, String field) {
        try {
            return object.at(field).kind();
        } catch (UnsupportedFormatException absent) {
            return null;
        }
    }
}
