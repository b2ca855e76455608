package org.hamcrest.number;

import org.hamcrest.Matcher;
import org.hamcrest.Matchers;

/** Another name for one of {@code Matchers}. */
public class IsCloseTo {
    private IsCloseTo() {}

    public static Matcher<Double> closeTo(double value, double error) {
        return Matchers.closeTo(value, error);
    }
}
