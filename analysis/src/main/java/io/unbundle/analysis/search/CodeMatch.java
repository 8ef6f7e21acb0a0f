package io.unbundle.analysis.search;

/**
 * A line of a string literal in which a search found something.
 *
 * @param source the assembly or {@code global-metadata.dat} that holds it
 * @param line its number in that literal, from 1
 * @param text the line, or up to 1000 characters of it around the first match
 * @param start where that match starts in {@code text}
 */
public record CodeMatch(String source, int line, String text, int start) {}
