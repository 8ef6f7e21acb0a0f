package io.unbundle.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Prints items in their order, while other threads turn batches of them into text. One thread adds them. */
final class PrintQueue<T> implements AutoCloseable {
    private static final long ITEM_WEIGHT = 1 << 9;
    private static final long BATCH_WEIGHT = 1 << 18;

    /** The most that the waiting items may weigh, and also the most bytes of text that may wait. */
    private static final long MOST_WAITING = Math.min(Runtime.getRuntime().maxMemory() / 32, 64L << 20);

    private final Console console;
    private final BiConsumer<List<T>, Console> printer;
    private final OrderedOutput output;
    private final @Nullable ExecutorService workers;
    private final Deque<Batch> started = new ArrayDeque<>();
    private List<T> items = new ArrayList<>();
    private long itemsWeight;
    private long startedWeight;

    private record Batch(CompletableFuture<Void> printed, long weight) {}

    /** Takes what prints a batch, on any thread, to the console that it is given. */
    PrintQueue(Console console, int threads, BiConsumer<List<T>, Console> printer) {
        this.console = console;
        this.printer = printer;
        output = new OrderedOutput(console.out(), MOST_WAITING);
        workers = threads > 1 ? Executors.newFixedThreadPool(threads) : null;
    }

    /** Adds an item that holds so many bytes, and waits if that is too much. */
    void add(T item, long bytes) {
        items.add(item);
        itemsWeight += bytes + ITEM_WEIGHT;
        if (itemsWeight < BATCH_WEIGHT) {
            return;
        }
        if (workers == null) {
            takeBatch().run();
            return;
        }
        long weight = itemsWeight;
        started.addLast(new Batch(CompletableFuture.runAsync(takeBatch(), workers), weight));
        startedWeight += weight;
        while (startedWeight > MOST_WAITING
                || (!started.isEmpty() && started.getFirst().printed.isDone())) {
            awaitFirst();
        }
    }

    private Runnable takeBatch() {
        List<T> batch = items;
        OutputStream part = output.nextPart();
        items = new ArrayList<>();
        itemsWeight = 0;
        return () -> {
            try (part) {
                Console own = console.writingTo(part);
                printer.accept(batch, own);
                own.flush();
            } catch (IOException e) {
                throw new Console.OutputFailure(e);
            }
        };
    }

    private void awaitFirst() {
        Batch first = started.removeFirst();
        startedWeight -= first.weight;
        try {
            first.printed.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    /** Prints the last batch on the calling thread, so a short output starts no other. */
    @Override
    public void close() {
        try {
            takeBatch().run();
            while (!started.isEmpty()) {
                awaitFirst();
            }
        } finally {
            started.forEach(
                    batch -> batch.printed.exceptionally(failure -> null).join());
            Optional.ofNullable(workers).ifPresent(ExecutorService::shutdown);
        }
    }
}
