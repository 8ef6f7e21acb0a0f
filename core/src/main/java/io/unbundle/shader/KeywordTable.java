package io.unbundle.shader;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.shader.ShaderKeyword.Scope;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Turns a parsed form's keyword indices into names, and gathers what the shader and each pass declare. */
final class KeywordTable {
    private static final int LOCAL_FLAG = 1;
    private static final int DYNAMIC_FLAG = 2;
    private static final int SEPARATOR_AND_QUOTES = 3;

    private final Map<String, ShaderKeyword> declared = new LinkedHashMap<>();
    private final boolean namedByShader;
    private final MemoryBudget budget;
    private final Map<Integer, Name> names = new HashMap<>();
    private final Set<String> ofPass = new TreeSet<>();
    private int passNumber;

    private static final class Name {
        final String text;

        /** Spares a shader's many variants a set operation for each keyword. */
        int lastPass;

        Name(String text) {
            this.text = text;
        }
    }

    KeywordTable(Value form, MemoryBudget budget) {
        this.budget = budget;
        namedByShader = form.has("m_KeywordNames");
        if (namedByShader) {
            byte[] flags = form.find("m_KeywordFlags").map(Value::asBytes).orElse(new byte[0]);
            for (String name : form.get("m_KeywordNames").asStrings()) {
                int index = names.size();
                names.put(index, new Name(name));
                declared.putIfAbsent(
                        name,
                        index < flags.length
                                ? flagged(name, flags[index])
                                : new ShaderKeyword(name, Scope.UNKNOWN, false));
            }
        }
    }

    private static ShaderKeyword flagged(String name, int flags) {
        return new ShaderKeyword(
                name, (flags & LOCAL_FLAG) != 0 ? Scope.LOCAL : Scope.GLOBAL, (flags & DYNAMIC_FLAG) != 0);
    }

    void startPass(Value pass) {
        passNumber++;
        ofPass.clear();
        if (!namedByShader) {
            names.clear();
            ParameterFields.namesOf(pass).forEach((index, name) -> names.put(index, new Name(name)));
        }
        declare(pass);
    }

    /** Notes the keywords that a pass or a stage lists, which outlast the stripping of their variants. */
    void declare(Value passOrStage) {
        declare(passOrStage, "m_GlobalKeywordMask", Scope.GLOBAL);
        declare(passOrStage, "m_LocalKeywordMask", Scope.LOCAL);
        declare(passOrStage, "m_SerializedKeywordStateMask", Scope.UNKNOWN);
    }

    private void declare(Value owner, String field, Scope scope) {
        for (Value index : owner.elementsOf(field)) {
            Name name = names.get(index.asInt());
            if (name != null) {
                note(name, scope);
            }
        }
    }

    /** Returns the keywords of a variant's record. */
    List<String> of(Value record) {
        List<String> keywords = new ArrayList<>();
        if (record.has("m_KeywordIndices")) {
            resolve(record.get("m_KeywordIndices"), Scope.GLOBAL, keywords);
        } else {
            resolve(record.get("m_GlobalKeywordIndices"), Scope.GLOBAL, keywords);
            resolve(record.get("m_LocalKeywordIndices"), Scope.LOCAL, keywords);
        }
        return List.copyOf(keywords);
    }

    private void resolve(Value indices, Scope scope, List<String> keywords) {
        budget.spendOnReferences(indices.size());
        long characters = 0;
        for (int index : indices.asInts()) {
            Name name = names.get(index);
            if (name == null) {
                throw new CorruptDataException("a variant has the keyword " + index + ", which has no name");
            }
            note(name, scope);
            keywords.add(name.text);
            characters += name.text.length() + SEPARATOR_AND_QUOTES;
        }
        // Two bytes can repeat a name of any length, and a variant's keywords are printed together.
        budget.checkRoomForText(characters);
    }

    private void note(Name name, Scope scope) {
        if (name.lastPass != passNumber) {
            name.lastPass = passNumber;
            ofPass.add(name.text);
            declared.putIfAbsent(name.text, new ShaderKeyword(name.text, scope, false));
        }
    }

    List<String> ofPass() {
        return List.copyOf(ofPass);
    }

    List<ShaderKeyword> declared() {
        return List.copyOf(declared.values());
    }
}
