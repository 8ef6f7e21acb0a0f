package io.unbundle.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Node;

class Utf8ManifestTest {
    private static final int HEADER = 0x80;
    private static final int MANIFEST = 0x200;
    private static final int SIGNATURE = 0x600;

    /** After "PE", the file header and the fixed part of the optional one comes a table, of which it is the fifth. */
    private static final int CERTIFICATES = HEADER + 4 + 20 + 112 + 4 * 8;

    private static byte[] manifest(int settings) {
        return ("<assembly xmlns:v3='urn:schemas-microsoft-com:asm.v3'><v3:application><v3:windowsSettings>"
                        + "<dpi/>".repeat(settings) + "</v3:windowsSettings></v3:application></assembly>")
                .getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] signedProgram(byte[] manifest) {
        return ByteBuffer.allocate(SIGNATURE + 0x100)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x3C, HEADER)
                .putInt(CERTIFICATES, SIGNATURE)
                .putInt(CERTIFICATES + 4, 0x100)
                .put(MANIFEST, manifest)
                .put(SIGNATURE - 1, (byte) 0xE9)
                .array();
    }

    @Test
    void setsTheCodePageWithoutMovingAByteAndDropsTheSignature() throws Exception {
        byte[] manifest = manifest(50);

        byte[] program = Utf8Manifest.addTo(signedProgram(manifest));

        Node codePage = DocumentBuilderFactory.newNSInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(program, MANIFEST, manifest.length))
                .getElementsByTagNameNS("http://schemas.microsoft.com/SMI/2019/WindowsSettings", "activeCodePage")
                .item(0);
        assertThat(codePage.getTextContent()).isEqualTo("UTF-8");
        assertThat(codePage.getParentNode().getNamespaceURI()).isEqualTo("urn:schemas-microsoft-com:asm.v3");
        assertThat(program).hasSize(SIGNATURE).endsWith((byte) 0xE9);
        assertThat(ByteBuffer.wrap(program).getLong(CERTIFICATES)).isZero();
    }

    @Test
    void aManifestWithoutRoomIsRefused() {
        assertThatIOException()
                .isThrownBy(() -> Utf8Manifest.addTo(signedProgram(manifest(1))))
                .withMessageContaining("no room");
    }
}
