package io.unbundle.scan;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.SourcePath;

/** The parts of a split file, end to end. Nothing stores their number, so a lost last one shows only in the length. */
record SplitSource(ByteSource joined, int parts) implements ByteSource {
    @Override
    public long size() {
        return joined.size();
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        joined.read(position, target, offset, length);
    }

    @Override
    public void checkWhole(long neededSize, String subject) {
        try {
            joined.checkWhole(neededSize, subject);
        } catch (CorruptDataException e) {
            throw new CorruptDataException(
                    e.reason() + "; its part " + SourcePath.partEnding(parts)
                            + " is missing, or an earlier one is incomplete",
                    e);
        }
    }
}
