package io.unbundle.analysis.rules;

import io.unbundle.analysis.size.Sizes;
import io.unbundle.model.AudioClip;
import io.unbundle.model.BuildTargets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the import mistakes of one sound. Clips from before Unity 5 store too little to have any. */
final class SoundMistakes {
    private static final int LARGE = 200 << 10;
    private static final int HIGHEST_SAMPLE_RATE = 48_000;

    private final AudioClip clip;
    private final Sizes.Group now;
    private final String format;
    private final boolean inBrowser;
    private final String sound;
    private final List<Mistake> found = new ArrayList<>();

    SoundMistakes(AudioClip clip, Sizes.Group now) {
        this.clip = clip;
        this.now = now;
        format = clip.formatName().orElse("");
        inBrowser = BuildTargets.isWebGl(clip.asset().file());
        sound = String.format(Locale.ROOT, "its %.1f s", clip.seconds());
    }

    List<Mistake> list() {
        if (clip.seconds() > 0) {
            findInLoadType();
            findInSamples();
            findInLoading();
        }
        return found;
    }

    /** A browser cannot stream, and does its own decoding. */
    private void findInLoadType() {
        long stream = AudioClip.STREAMING_MEMORY;
        if (!inBrowser && !clip.isStreaming() && now.memory() > stream) {
            add(Rule.LONG_SOUND_IN_MEMORY, sound + " are held in memory", "Streaming", now.memory() - stream);
        }
        if (clip.isDecodedOnLoad() && clip.canStayCompressed() && now.memory() > Math.max(LARGE, clip.storedSize())) {
            long saved = now.memory() - clip.storedSize();
            add(Rule.LONG_DECOMPRESSED_SOUND, sound + " are decompressed on load", "Compressed In Memory", saved);
        }
        if (!inBrowser && clip.isStreaming() && clip.decodedSize() < stream) {
            long saved = stream - clip.decodedSize();
            add(Rule.SHORT_STREAMED_SOUND, sound + " are streamed", "Decompress On Load", saved);
        }
        if (!inBrowser && !clip.isStreaming() && !clip.isDecodedOnLoad() && !hasFixedRate()) {
            add(
                    Rule.SLOW_SOUND_CODEC,
                    sound + " of " + format + " are decoded at each play",
                    "ADPCM",
                    "processor time");
        }
    }

    private void findInSamples() {
        if (clip.channels() > 1
                && (!clip.isStreaming() || BuildTargets.isMobile(clip.asset().file()))) {
            String fault = sound + " have " + clip.channels() + " channels";
            addShrunk(Rule.STEREO_SOUND, fault, "Force To Mono", 1.0 / clip.channels());
        }
        if (clip.sampleRate() > HIGHEST_SAMPLE_RATE) {
            String fault = String.format(Locale.ROOT, "it is sampled at %,d Hz", clip.sampleRate());
            addShrunk(Rule.HIGH_SAMPLE_RATE, fault, "48,000 Hz", (double) HIGHEST_SAMPLE_RATE / clip.sampleRate());
        }
        if (format.equals("MP3")) {
            add(
                    Rule.MP3_SOUND,
                    "it is stored as MP3",
                    "Vorbis",
                    "some bytes at the same quality, and the gap in loops");
        }
    }

    private void findInLoading() {
        if (clip.isPreloaded()) {
            add(Rule.PRELOADED_SOUND, sound + " are preloaded", "turning Preload Audio Data off", "loading time");
        }
        if (clip.blocksWhileLoading() && clip.storedSize() > LARGE) {
            add(Rule.BLOCKING_SOUND_LOAD, sound + " are loaded on the main thread", "Load In Background", "a stall");
        }
    }

    private boolean hasFixedRate() {
        return format.equals("PCM") || format.equals("ADPCM");
    }

    /** What fewer samples save in another codec depends on the sound. */
    private void addShrunk(Rule rule, String fault, String fix, double kept) {
        boolean inMemory = clip.isDecodedOnLoad() || (hasFixedRate() && !clip.isStreaming());
        long memory = inMemory ? Math.round(now.memory() * (1 - kept)) : 0;
        long download = hasFixedRate() ? Math.round(now.downloadSize() * (1 - kept)) : 0;
        found.add(new Mistake(rule, clip.seconds(), fault, fix, memory, download, "some of its stored bytes"));
    }

    private void add(Rule rule, String fault, String fix, long memorySaved) {
        found.add(new Mistake(rule, clip.seconds(), fault, fix, memorySaved, 0, ""));
    }

    private void add(Rule rule, String fault, String fix, String gain) {
        found.add(new Mistake(rule, clip.seconds(), fault, fix, 0, 0, gain));
    }
}
