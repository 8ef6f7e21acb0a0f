package io.unbundle.viewer;

import io.unbundle.Problem;
import io.unbundle.analysis.page.Wording;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.extract.Conversion;
import io.unbundle.export.output.FileNames;
import io.unbundle.serialized.Asset;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A zip file of objects. One text in it names what has failed, and another what the files that it has leave out. */
final class DownloadZip {
    private final ZipOutputStream zip;
    private final Wording wording;
    private final FileNames names = new FileNames();
    private final StringBuilder failures = new StringBuilder();
    private final StringBuilder notes = new StringBuilder();

    DownloadZip(OutputStream out, Wording wording) {
        this.wording = wording;
        zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** Adds the files of an object. One that fails hides no other. */
    void add(Asset asset, Function<Asset, Conversion> converter) throws IOException {
        Conversion conversion;
        try {
            conversion = converter.apply(asset);
        } catch (UnbundleException | UncheckedIOException e) {
            fail(asset, "", e);
            return;
        }
        String note = conversion.note().isEmpty() ? "" : wording.of(conversion.note(), conversion.remedy());
        for (AssetFile file : conversion.files()) {
            // An entry cannot be taken back, so it starts only when its file is whole.
            ByteArrayOutputStream bytes = bufferFor(asset);
            String lacks;
            try {
                lacks = file.writeTo(bytes);
            } catch (UnbundleException | UncheckedIOException e) {
                fail(asset, conversion.files().size() > 1 ? ", as " + DownloadNames.of(asset, file) : "", e);
                continue;
            }
            String name = names.reserve(asset.type() + "/" + DownloadNames.of(asset, file));
            zip.putNextEntry(new ZipEntry(name));
            bytes.writeTo(zip);
            addLine(notes, name, note);
            addLine(notes, name, wording.change().apply(lacks));
        }
    }

    /** A terrain's file is far larger than the memory that it takes to write it. */
    private static ByteArrayOutputStream bufferFor(Asset asset) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                // While the buffer grows, the old one is there beside one of twice its size.
                asset.limits().bufferSize(3L * (size() + (long) length), "its file in the archive");
                super.write(bytes, offset, length);
            }
        };
    }

    private void fail(Asset asset, String which, Exception failure) {
        String subject = asset.type() + " " + asset.name() + " (" + asset.id() + ")" + which;
        addLine(failures, subject, wording.of(Problem.of("", failure)));
    }

    private static void addLine(StringBuilder lines, String subject, String text) {
        if (!text.isEmpty()) {
            lines.append((subject + ": " + text).replaceAll("\\p{Cc}", " ")).append('\n');
        }
    }

    /** Ends the archive. After any other failure this is left out, or half the objects would look like all. */
    void finish() throws IOException {
        addText("NOT-INCLUDED.txt", failures);
        addText("NOTES.txt", notes);
        zip.close();
    }

    private void addText(String name, StringBuilder lines) throws IOException {
        if (!lines.isEmpty()) {
            zip.putNextEntry(new ZipEntry(names.reserve(name)));
            zip.write(lines.toString().getBytes(StandardCharsets.UTF_8));
        }
    }
}
