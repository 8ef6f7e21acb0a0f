package io.unbundle.model;

import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;

/** A text or binary file that was imported as it is. */
public final class TextAsset extends Model {
    /** Selects objects of this class. */
    public static final AssetType<TextAsset> TYPE = AssetType.of(TextAsset::new, ClassIds.TEXT_ASSET);

    private TextAsset(Asset asset) {
        super(asset, asset.read());
    }

    /** Returns a copy of the file's bytes. */
    public byte[] bytes() {
        return script().asBytes();
    }

    /** Returns the file's bytes without copying them. */
    public ByteSource data() {
        return script().asSource();
    }

    /** Tells whether the file is valid UTF-8, so that {@link #text} loses nothing. */
    public boolean isText() {
        return script().isText();
    }

    /** Returns the file as UTF-8 text. */
    public String text() {
        return script().asString();
    }

    private Value script() {
        return value().get("m_Script");
    }
}
