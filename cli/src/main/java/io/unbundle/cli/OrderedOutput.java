package io.unbundle.cli;

import io.unbundle.internal.InterruptCheck;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets threads write the parts of one output at the same time. The first part that is open goes straight through, and
 * later ones wait in memory. Once that is full their writers wait too, so each part must be started in its turn.
 */
final class OrderedOutput {
    private final OutputStream out;
    private final long mostHeld;
    private final Deque<Part> unwritten = new ArrayDeque<>();
    private long held;
    private @Nullable IOException failure;

    OrderedOutput(OutputStream out, long mostHeld) {
        this.out = out;
        this.mostHeld = mostHeld;
    }

    private final class Part extends OutputStream {
        final List<byte[]> pieces = new ArrayList<>();
        boolean closed;

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            add(this, bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            end(this);
        }
    }

    /** Returns a part that follows all earlier ones. It must be closed. */
    synchronized OutputStream nextPart() {
        Part part = new Part();
        unwritten.addLast(part);
        return part;
    }

    private synchronized void add(Part part, byte[] bytes, int offset, int length) throws IOException {
        while (held >= mostHeld && !part.equals(unwritten.peekFirst())) {
            try {
                wait();
            } catch (InterruptedException e) {
                throw InterruptCheck.interrupted();
            }
        }
        if (part.equals(unwritten.peekFirst())) {
            pass(bytes, offset, length);
        } else {
            part.pieces.add(Arrays.copyOfRange(bytes, offset, offset + length));
            held += length;
        }
        checkOutput();
    }

    private synchronized void end(Part part) throws IOException {
        part.closed = true;
        for (Part first = unwritten.peekFirst(); first != null; first = unwritten.peekFirst()) {
            for (byte[] piece : first.pieces) {
                pass(piece, 0, piece.length);
                held -= piece.length;
            }
            first.pieces.clear();
            if (!first.closed) {
                break;
            }
            unwritten.removeFirst();
        }
        notifyAll();
        checkOutput();
    }

    /** After a failure all is dropped, so that the parts still take their turns and no writer waits for ever. */
    private void pass(byte[] bytes, int offset, int length) {
        try {
            if (failure == null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    private void checkOutput() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }
}
