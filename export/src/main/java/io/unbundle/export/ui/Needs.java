package io.unbundle.export.ui;

/**
 * The room that something asks for along one axis. A negative number means that it has no wish.
 *
 * @param flexible its share of any room that is left over
 */
record Needs(double least, double preferred, double flexible) {
    static final Needs NONE = new Needs(0, 0, 0);

    /** Returns the larger of each, as between components of the same priority. */
    Needs max(Needs other) {
        return new Needs(
                Math.max(least, other.least), Math.max(preferred, other.preferred), Math.max(flexible, other.flexible));
    }

    /** Returns these, and another's where these have no wish. */
    Needs or(Needs other) {
        return new Needs(
                least >= 0 ? least : other.least,
                preferred >= 0 ? preferred : other.preferred,
                flexible >= 0 ? flexible : other.flexible);
    }

    Needs plus(Needs other) {
        return new Needs(least + other.least, preferred + other.preferred, flexible + other.flexible);
    }

    Needs times(double factor) {
        return new Needs(least * factor, preferred * factor, flexible * factor);
    }

    /** Returns these with a fixed length more. */
    Needs padded(double length) {
        return new Needs(least + length, preferred + length, flexible);
    }
}
