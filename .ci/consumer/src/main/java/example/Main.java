package example;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderVariant;
import java.nio.file.Path;

/** Lists assets, dependencies and shader variants. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.out.println("in module " + Build.class.getModule().getName());
        try (Build build = Build.open(Path.of(args[0]))) {
            for (Asset asset : build.assets()) {
                System.out.println(asset.type() + " " + asset.name() + " in " + asset.file().source());
                // No type that a documented call names may be hidden from a module.
                byte[] encoded = asset.tree().encode(asset.read(), asset);
                System.out.println("encoded " + encoded.length + " of " + asset.size());
            }
            for (Bundle bundle : build.bundles()) {
                System.out.println(bundle.source() + " needs " + build.dependencies().of(bundle));
            }
            for (Shader shader : build.all(Shader.TYPE)) {
                for (ShaderVariant variant : shader.variants()) {
                    System.out.println(variant.platform() + " " + variant.keywords() + " " + variant.code().length);
                }
            }
            build.problems().forEach(System.err::println);
        }
    }
}
