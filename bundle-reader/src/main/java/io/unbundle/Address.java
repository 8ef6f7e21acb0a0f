package io.unbundle;

import java.util.List;

/**
 * What an Addressables catalog calls an asset or a scene.
 *
 * @param address the key that loads it
 * @param labels its labels
 */
public record Address(String address, List<String> labels) {
    /** Creates an address with a copy of the labels. */
    public Address {
        labels = List.copyOf(labels);
    }
}
