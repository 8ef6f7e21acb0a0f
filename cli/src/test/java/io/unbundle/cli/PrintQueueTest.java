package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PrintQueueTest {
    private static final int ITEMS = 20_000;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16})
    void printsInOrderWhateverTheItemsWeigh(int threads) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        print(out, threads, (item, part) -> part.line(String.valueOf(item)));
        assertThat(out.toString(StandardCharsets.UTF_8).lines().toList())
                .isEqualTo(IntStream.range(0, ITEMS).mapToObj(String::valueOf).toList());
    }

    @Test
    void aFailureOfTheOutputOrOfABatchReachesTheCaller() {
        assertThatThrownBy(() -> print(BrokenOutputStream.INSTANCE, 4, (item, part) -> part.line("x".repeat(100))))
                .isInstanceOf(Console.OutputFailure.class);
        assertThatThrownBy(() ->
                        print(OutputStream.nullOutputStream(), 4, (item, part) -> part.line("" + 1 / (item - 99))))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aLaterPartWaitsOnceTheMemoryIsFull() throws IOException, InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        OrderedOutput output = new OrderedOutput(out, 2);
        OutputStream first = output.nextPart();
        OutputStream second = output.nextPart();
        Thread writer = new Thread(() -> {
            try (PrintStream text = new PrintStream(second, true, StandardCharsets.UTF_8)) {
                text.print("cd");
                text.print("ef");
            }
        });
        writer.start();
        while (writer.isAlive() && writer.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        first.write(new byte[] {'a', 'b'});
        assertThat(writer.isAlive()).isTrue();
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("ab");
        first.close();
        writer.join();
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("abcdef");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ls", "ls --json", "dump", "dump --json", "tree --json"})
    void aLongOutputIsTheSameAtAnyThreadCount(String command, @TempDir Path folder) {
        BundleFixture bundle = new BundleFixture("crowd");
        IntStream.range(0, 3000).forEach(i -> Assets.gameObject(bundle, "Object" + i));
        String[] words = (command + " --threads 1").split(" ", -1);
        Path file = bundle.writeTo(folder);
        Run alone = Run.of(Stream.concat(Stream.of(words), Stream.of(file)).toArray());
        words[words.length - 1] = "8";
        assertThat(alone.out()).contains("Object0", "Object2999");
        assertThat(Run.of(Stream.concat(Stream.of(words), Stream.of(file)).toArray()))
                .isEqualTo(alone);
    }

    private static void print(OutputStream out, int threads, BiConsumer<Integer, Console> printer) {
        Console console = new Console(out, OutputStream.nullOutputStream(), Map.of(), Terminal.NONE);
        Random random = new Random(1);
        try (PrintQueue<Integer> queue = new PrintQueue<>(
                console, threads, (items, part) -> items.forEach(item -> printer.accept(item, part)))) {
            IntStream.range(0, ITEMS).forEach(item -> queue.add(item, random.nextInt(500) == 0 ? 1L << 30 : 0));
        }
        console.flush();
    }
}
