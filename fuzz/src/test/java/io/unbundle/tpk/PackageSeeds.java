package io.unbundle.tpk;

import io.unbundle.fuzz.Seed;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.testdata.Archives;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.UnityVersion;
import java.util.List;

/** Type packages: their content in a sound envelope, and whole files. */
public final class PackageSeeds {
    private PackageSeeds() {}

    public static List<Seed> all() {
        PackageWriter writer = new PackageWriter();
        int number = writer.node("int", "size");
        int text = writer.node("string", "m_Name", writer.node("Array", "Array", number, writer.node("char", "data")));
        writer.type(1, writer.node("GameObject", "Base", text), -1, writer.node("GameObject", "Base", text, number));
        byte[] content =
                writer.type(4, writer.node("T".repeat(130), "Base", number)).content();
        return List.of(
                Seed.whole("content", content, input -> read(PackageWriter.stored(input))),
                Seed.whole("stored", writer.stored(), PackageSeeds::read),
                Seed.whole("lz4", PackageWriter.file(1, Lz4.encode(content), content.length), PackageSeeds::read),
                Seed.whole(
                        "brotli", PackageWriter.file(3, Archives.brotli(content), content.length), PackageSeeds::read));
    }

    private static void read(byte[] input) {
        TypePackage types = TypePackage.read(ByteSource.of(input), Limits.DEFAULT);
        for (int classId : new int[] {1, 4}) {
            types.find(classId, Hash128.ZERO);
            types.treeOf(classId, UnityVersion.of(2019, 1, 0)).ifPresent(TypeTree::of);
        }
    }
}
