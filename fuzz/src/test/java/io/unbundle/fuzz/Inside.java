package io.unbundle.fuzz;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes seeds of single objects, whose file stays sound around them, so that damage reaches their models. */
public final class Inside {
    private final String name;
    private final SerializedFile file;
    private final Consumer<ByteSource> reader;

    /** Takes a sound file, and the code that reads a changed one. */
    public Inside(String name, FileFixture fixture, Consumer<ByteSource> reader) {
        this.name = name;
        this.file =
                SerializedFile.read("level0", ByteSource.of(fixture.fileBytes().readAll(Limits.DEFAULT)));
        this.reader = reader;
    }

    /** Returns two seeds for each object of some classes: its bytes, and a list of edits to its fields. */
    public List<Seed> objects(String... types) {
        return objects(asset -> List.of(types).contains(asset.type()));
    }

    /** Returns the same for the objects that pass a test. */
    public List<Seed> objects(Predicate<Asset> isSeed) {
        List<Seed> seeds = new ArrayList<>();
        for (Asset asset : file.assets()) {
            if (isSeed.test(asset)) {
                String label = name + " " + asset.type() + " " + asset.pathId();
                byte[] bytes = asset.bytes().readAll(Limits.DEFAULT);
                seeds.add(new Seed(label, bytes, input -> read(asset, input), false, Optional.of(asset)));
                seeds.add(Seed.of(
                        label + " fields", FieldEdits.none(), input -> read(asset, FieldEdits.apply(input, asset))));
            }
        }
        return seeds;
    }

    /** Returns a seed for data that an object holds in packed form. */
    public Seed packed(Handle object, Function<Value, byte[]> unpack, BiFunction<Value, byte[], Value> pack) {
        Asset asset = file.find(object.pathId()).orElseThrow();
        Value value = asset.read();
        return Seed.of(
                name + " unpacked",
                unpack.apply(value),
                input -> read(asset, pack.apply(value, input).encoded().readAll(Limits.DEFAULT)));
    }

    private void read(Asset asset, byte[] bytes) {
        reader.accept(SerializedFileWriter.copyOf(file)
                .replace(asset.pathId(), ByteSource.of(bytes))
                .write());
    }
}
