package io.unbundle.export.extract;

import io.unbundle.error.Remedy;
import io.unbundle.export.extract.BundleMemo.Made;
import io.unbundle.export.extract.BundleMemo.Result;
import io.unbundle.export.output.Checksum;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The memos of a folder as they are stored. They only save time, so a file that is damaged, or is from another release
 * or other options, counts as empty.
 *
 * @param run the number of the last run that changed them
 * @param bundles by source
 * @param tables those that take long to reach, by the sum of their bundle and name
 */
record MemoFile(int run, Map<String, BundleMemo> bundles, Map<Long, byte[]> tables) {
    private static final MemoFile EMPTY = new MemoFile(0, Map.of(), Map.of());
    private static final int NEW_TEXT = -1;

    /** Sums up all but the build that decides what comes of an object. */
    static long settingsOf(ExtractOptions options, Limits limits) throws IOException {
        Checksum sum = new Checksum();
        try (InputStream release = Objects.requireNonNull(MemoFile.class.getResourceAsStream("release.txt"))) {
            release.transferTo(sum);
        }
        sum.add(InputSums.CONVERTER_REVISION);
        sum.add(options.signature());
        Arrays.stream(Limit.values()).forEach(limit -> sum.add(limits.get(limit)));
        return sum.value();
    }

    static MemoFile read(Path file, long settings, Limits limits) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                || Files.size(file) > limits.get(Limit.BUFFER_BYTES)) {
            return EMPTY;
        }
        ByteReader whole = new ByteReader(Files.readAllBytes(file), "the memo");
        return Attempt.orElse(
                () -> {
                    long seal = whole.i64();
                    byte[] body = whole.bytes(whole.remaining());
                    return seal == (Checksum.of(body) ^ settings) ? new Decoder(body).read() : EMPTY;
                },
                EMPTY);
    }

    void write(long settings, OutputStream out) throws IOException {
        byte[] body = new Encoder().write(this);
        out.write(new ByteWriter().i64(Checksum.of(body) ^ settings).toByteArray());
        out.write(body);
    }

    /** Writes a text once, and then its number. */
    private static final class Encoder {
        private final ByteWriter out = new ByteWriter();
        private final Map<String, Integer> texts = new HashMap<>();

        byte[] write(MemoFile memos) {
            out.i32(memos.run).i32(memos.bundles.size());
            new TreeMap<>(memos.bundles).forEach((source, memo) -> {
                text(source);
                out.i32(memo.since()).i64(memo.sum()).i32(memo.questions().size());
                memo.questions().forEach(this::text);
                out.i32(memo.objects().size());
                new TreeMap<>(memo.objects()).forEach(this::write);
            });
            out.i32(memos.tables.size());
            new TreeMap<>(memos.tables)
                    .forEach((key, bytes) -> out.i64(key).i32(bytes.length).bytes(bytes));
            return out.toByteArray();
        }

        private void write(long place, Result result) {
            out.i64(place);
            text(result.note());
            text(result.remedy().name());
            text(result.search().name());
            out.i64(result.searched()).i32(result.files().size());
            for (Made file : result.files()) {
                text(file.path());
                out.i64(file.inputs()).i64(file.content());
            }
        }

        private void text(String text) {
            Integer number = texts.putIfAbsent(text, texts.size());
            if (number == null) {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                out.i32(NEW_TEXT).i32(bytes.length).bytes(bytes);
            } else {
                out.i32(number);
            }
        }
    }

    private static final class Decoder {
        private final ByteReader in;
        private final List<String> texts = new ArrayList<>();

        Decoder(byte[] body) {
            in = new ByteReader(body, "the memo");
        }

        MemoFile read() {
            MemoFile memos = new MemoFile(in.i32(), new HashMap<>(), new HashMap<>());
            for (int bundles = in.i32(); bundles > 0; bundles--) {
                String source = text();
                BundleMemo memo = new BundleMemo(in.i32(), in.i64(), new TreeSet<>(), new HashMap<>());
                for (int questions = in.i32(); questions > 0; questions--) {
                    memo.questions().add(text());
                }
                for (int objects = in.i32(); objects > 0; objects--) {
                    memo.objects().put(in.i64(), result());
                }
                memos.bundles.put(source, memo);
            }
            for (int tables = in.i32(); tables > 0; tables--) {
                memos.tables.put(in.i64(), in.bytes(in.u32()));
            }
            return memos;
        }

        private Result result() {
            String note = text();
            Remedy remedy = constant(Remedy.class);
            Search search = constant(Search.class);
            long searched = in.i64();
            List<Made> files = new ArrayList<>(1);
            for (int left = in.i32(); left > 0; left--) {
                files.add(new Made(text(), in.i64(), in.i64()));
            }
            return new Result(note, remedy, files, search, searched);
        }

        private <E extends Enum<E>> E constant(Class<E> type) {
            try {
                return Enum.valueOf(type, text());
            } catch (IllegalArgumentException e) {
                throw in.corrupt("names an unknown " + type.getSimpleName());
            }
        }

        private String text() {
            int number = in.i32();
            if (number == NEW_TEXT) {
                number = texts.size();
                texts.add(in.text(in.u32()));
            }
            if (number < 0 || number >= texts.size()) {
                throw in.corrupt("names an unknown text");
            }
            return texts.get(number);
        }
    }
}
