import org.jspecify.annotations.NullMarked;

/** The {@code unbundle} command: arguments in, text or JSON out. */
@NullMarked
module io.unbundle.cli {
    requires io.unbundle.analysis;
    requires io.unbundle.edit;
    requires io.unbundle.viewer;
    requires com.aayushatharva.brotli4j;
    requires com.github.luben.zstd_jni;
    requires info.picocli;
    requires java.logging;
    requires me.tongfei.progressbar;
    requires org.apache.commons.io;
    requires org.jline.nativ;
    requires org.xerial.sqlitejdbc;

    opens io.unbundle.cli to
            info.picocli;
}
