package io.unbundle.packaging;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes UTF-8 the code page of java.exe, which otherwise finds neither its jar nor native code in a folder whose name
 * the system's code page lacks. Windows takes that setting only from a program's manifest, since Windows 10 1903.
 */
final class Utf8Manifest {
    /** These are about the scale of windows, which the command has none of. Their room is taken, so nothing moves. */
    private static final Pattern SETTINGS =
            Pattern.compile("(?s)<(\\w+:)?windowsSettings\\b.*?</(\\w+:)?windowsSettings>");

    private static final String UTF_8 = "<windowsSettings xmlns=\"urn:schemas-microsoft-com:asm.v3\">"
            + "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>"
            + "</windowsSettings>";

    private static final int HEADER_POINTER = 0x3C;
    private static final int CHECKSUM = 88;

    /** From the header of a 64-bit program to the place and size of its signature, which ends the file. */
    private static final int CERTIFICATE_TABLE = 168;

    private Utf8Manifest() {}

    static byte[] addTo(byte[] program) throws IOException {
        String text = new String(program, StandardCharsets.ISO_8859_1);
        Matcher settings = SETTINGS.matcher(text);
        if (!settings.find() || settings.group().length() < UTF_8.length()) {
            throw new IOException("the manifest of java.exe has no room for a code page");
        }
        String padded = UTF_8 + " ".repeat(settings.group().length() - UTF_8.length());
        return unsigned(settings.replaceFirst(padded).getBytes(StandardCharsets.ISO_8859_1));
    }

    /** A signature that no longer fits would mark the program as tampered with. */
    private static byte[] unsigned(byte[] program) {
        ByteBuffer bytes = ByteBuffer.wrap(program).order(ByteOrder.LITTLE_ENDIAN);
        int header = bytes.getInt(HEADER_POINTER);
        int signature = bytes.getInt(header + CERTIFICATE_TABLE);
        bytes.putInt(header + CHECKSUM, 0).putLong(header + CERTIFICATE_TABLE, 0);
        return signature == 0 ? program : Arrays.copyOf(program, signature);
    }
}
