import org.jspecify.annotations.NullMarked;

/** The {@code unbundle} command: arguments in, text or JSON out. */
@NullMarked
module io.unbundle.cli {
    requires io.unbundle.analysis;
    requires io.unbundle.edit;
    requires io.unbundle.viewer;
    requires info.picocli;
    requires java.logging;
    requires me.tongfei.progressbar;

    opens io.unbundle.cli to
            info.picocli;
}
