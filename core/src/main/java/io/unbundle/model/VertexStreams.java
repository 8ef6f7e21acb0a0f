package io.unbundle.model;

import static io.unbundle.model.VertexAttribute.COLOR;
import static io.unbundle.model.VertexAttribute.NORMAL;
import static io.unbundle.model.VertexAttribute.POSITION;
import static io.unbundle.model.VertexAttribute.TANGENT;
import static io.unbundle.model.VertexAttribute.UV0;
import static io.unbundle.model.VertexAttribute.UV1;
import static io.unbundle.model.VertexAttribute.UV2;
import static io.unbundle.model.VertexAttribute.UV3;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.model.VertexFormat.Numbering;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.UnityVersion;
import io.unbundle.typetree.Value;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the attributes in {@code m_VertexData}, which from Unity 3.5 on holds up to four interleaved streams. */
final class VertexStreams {
    private static final int STREAMS = 4;
    private static final int STREAM_ALIGNMENT = 16;
    private static final List<VertexAttribute> ORDER_BEFORE_5 = List.of(POSITION, NORMAL, COLOR, UV0, UV1, TANGENT);
    static final List<VertexAttribute> ORDER_BEFORE_2018 =
            List.of(POSITION, NORMAL, COLOR, UV0, UV1, UV2, UV3, TANGENT);
    private static final List<VertexAttribute> ORDER = List.of(VertexAttribute.values());

    private record Slot(VertexAttribute attribute, int stream, int offset, VertexFormat format, int dimension) {
        int end() {
            return offset + format.size * dimension;
        }
    }

    private record Stream(long start, long stride) {}

    private VertexStreams() {}

    static Map<VertexAttribute, VertexChannel> read(Asset owner, Value holder, int count) {
        Value vertexData = holder.get("m_VertexData");
        List<Value> storedStreams = storedStreams(vertexData);
        List<Slot> slots = vertexData.has("m_Channels")
                ? describedSlots(vertexData, numbering(owner, holder))
                : maskedSlots(storedStreams);
        List<Stream> streams = storedStreams.isEmpty()
                ? impliedStreams(slots, count)
                : storedStreams.stream()
                        .map(stream -> new Stream(
                                stream.get("offset").asLong(),
                                stream.get("stride").asLong()))
                        .toList();
        ByteBuffer data =
                ByteBuffer.wrap(data(owner, holder).readAll(owner.limits())).order(owner.order());
        Map<VertexAttribute, VertexChannel> channels = new EnumMap<>(VertexAttribute.class);
        for (Slot slot : slots) {
            if (slot.stream >= streams.size()) {
                throw damaged(slot, "is in stream " + slot.stream + " of " + streams.size());
            }
            channels.put(slot.attribute, channel(data, streams.get(slot.stream), slot, count));
        }
        return channels;
    }

    private static VertexChannel channel(ByteBuffer data, Stream stream, Slot slot, int count) {
        if (stream.start < 0 || slot.end() > stream.stride) {
            throw damaged(slot, "lies outside its stream");
        }
        long end = stream.start + (count - 1) * stream.stride + slot.end();
        if (end > data.limit()) {
            throw damaged(slot, "needs " + end + " bytes of vertex data, but there are " + data.limit());
        }
        int start = (int) stream.start + slot.offset;
        return new VertexChannel(
                slot.dimension, () -> slot.format.read(data, start, (int) stream.stride, count, slot.dimension));
    }

    private static ByteSource data(Asset owner, Value holder) {
        StreamRange range = holder.find("m_StreamData").map(StreamRange::of).orElse(StreamRange.NONE);
        return range.isEmpty() ? holder.get("m_VertexData").get("m_DataSize").asSource() : owner.stream(range);
    }

    /** Fields decide where they can, as bundles may have their version stripped. */
    private static Numbering numbering(Asset owner, Value holder) {
        int major = owner.file().release().map(UnityVersion::major).orElse(0);
        if (!holder.get("m_VertexData").has("m_CurrentChannels")) {
            return holder.has("m_BonesAABB") || major >= 2019 ? Numbering.FROM_2019 : Numbering.FROM_2017;
        }
        return holder.has("m_IndexFormat") || major >= 2017 ? Numbering.FROM_2017 : Numbering.BEFORE_2017;
    }

    private static List<VertexAttribute> order(Value vertexData) {
        if (!vertexData.has("m_CurrentChannels")) {
            return ORDER;
        }
        return vertexData.get("m_Channels").size() <= ORDER_BEFORE_5.size() ? ORDER_BEFORE_5 : ORDER_BEFORE_2018;
    }

    private static List<Slot> describedSlots(Value vertexData, Numbering numbering) {
        List<VertexAttribute> order = order(vertexData);
        Value channels = vertexData.get("m_Channels");
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < channels.size(); i++) {
            Value channel = channels.get(i);
            // The high bits keep the dimension that a padded attribute had at first.
            int dimension = channel.get("dimension").asInt() & 15;
            if (dimension == 0) {
                continue;
            }
            if (i >= order.size() || dimension > 4) {
                throw new UnsupportedFormatException(
                        "vertex channel " + i + " with " + dimension + " components is not known");
            }
            VertexFormat format = numbering.format(channel.get("format").asInt());
            // Unity 4 counts a colour of four bytes as one component.
            boolean wholeColour = numbering == Numbering.BEFORE_2017 && format == VertexFormat.UNORM8;
            slots.add(new Slot(
                    order.get(i),
                    channel.get("stream").asInt() & 0xFF,
                    channel.get("offset").asInt() & 0xFF,
                    format,
                    wholeColour ? 4 : dimension));
        }
        return slots;
    }

    /** Unity 3.5 has fixed formats, and says only which attributes a stream holds. */
    private static List<Slot> maskedSlots(List<Value> streams) {
        List<Slot> slots = new ArrayList<>();
        for (int stream = 0; stream < streams.size(); stream++) {
            int mask = streams.get(stream).get("channelMask").asInt();
            int offset = 0;
            for (int i = 0; i < ORDER_BEFORE_5.size(); i++) {
                if ((mask >> i & 1) != 0) {
                    VertexAttribute attribute = ORDER_BEFORE_5.get(i);
                    int dimension = switch (attribute) {
                        case POSITION, NORMAL -> 3;
                        case UV0, UV1 -> 2;
                        default -> 4;
                    };
                    VertexFormat format = attribute == COLOR ? VertexFormat.UNORM8 : VertexFormat.FLOAT;
                    Slot slot = new Slot(attribute, stream, offset, format, dimension);
                    slots.add(slot);
                    offset = slot.end();
                }
            }
        }
        return slots;
    }

    private static List<Value> storedStreams(Value vertexData) {
        if (vertexData.has("m_Streams")) {
            return vertexData.get("m_Streams").elements();
        }
        List<Value> streams = new ArrayList<>();
        for (int i = 0; i < STREAMS; i++) {
            vertexData.find("m_Streams[" + i + "]").ifPresent(streams::add);
        }
        return streams;
    }

    /** From Unity 5 on, the streams follow from the channels. */
    private static List<Stream> impliedStreams(List<Slot> slots, int count) {
        List<Stream> streams = new ArrayList<>();
        long start = 0;
        for (int stream = 0; stream < STREAMS; stream++) {
            int stride = 0;
            for (Slot slot : slots) {
                if (slot.stream == stream) {
                    stride = Math.max(stride, slot.end());
                }
            }
            streams.add(new Stream(start, stride));
            start = ByteArrays.alignUp(start + (long) stride * count, STREAM_ALIGNMENT);
        }
        return streams;
    }

    private static CorruptDataException damaged(Slot slot, String fault) {
        return new CorruptDataException("its " + slot.attribute.name().toLowerCase(Locale.ROOT) + " channel " + fault);
    }
}
