package io.mda.api;

import java.io.Serializable;

/**
 * When a study appeared, in years with a fraction: 2016.5 is the middle of 2016.
 *
 * @param from the earliest that it can be; NaN if nothing is known
 * @param until the latest
 */
public record Period(double from, double until) implements Serializable {
    /** No date. */
    public static final Period UNKNOWN = new Period(Double.NaN, Double.NaN);

    /** Checks the order. */
    public Period {
        if (from > until || Double.isNaN(from) != Double.isNaN(until)) {
            throw new IllegalArgumentException("A period cannot run from " + from + " to " + until);
        }
    }

    /** Returns one moment. */
    public static Period at(double year) {
        return new Period(year, year);
    }

    /** Tells whether there is a date. */
    public boolean known() {
        return !Double.isNaN(from);
    }

    /** Returns its middle. */
    public double year() {
        return (from + until) / 2;
    }

    /** Returns the calendar year in which it starts. */
    public int firstYear() {
        return (int) from;
    }

    /** Returns the year by which its end is shown. A span of one year, or less, is shown by its start alone. */
    public int lastYear() {
        return until - from <= 1 ? firstYear() : (int) until;
    }

    /** Tells whether it is known to be over by a cut-off. */
    public boolean before(double cutOff) {
        return from < cutOff && until <= cutOff;
    }

    /** Tells whether it may lie on either side of a cut-off. */
    public boolean straddles(double cutOff) {
        return from < cutOff && cutOff < until;
    }
}
