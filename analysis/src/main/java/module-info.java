import org.jspecify.annotations.NullMarked;

/** A build to answers: references, duplicates, differences, variants, rules and reports. */
@NullMarked
@SuppressWarnings("module") // The modules that an export names are compiled later.
module io.unbundle.analysis {
    requires transitive io.unbundle.export;
    requires java.sql;
    requires java.xml;
    requires org.lz4.java;
    requires org.tomlj;
    requires static org.xerial.sqlitejdbc;

    exports io.unbundle.analysis.diff;
    exports io.unbundle.analysis.duplicates;
    exports io.unbundle.analysis.listing;
    exports io.unbundle.analysis.references;
    exports io.unbundle.analysis.report;
    exports io.unbundle.analysis.rules;
    exports io.unbundle.analysis.search;
    exports io.unbundle.analysis.size;
    exports io.unbundle.analysis.sqlite;
    exports io.unbundle.analysis.variants;
    exports io.unbundle.analysis.page to
            io.unbundle.viewer;
}
