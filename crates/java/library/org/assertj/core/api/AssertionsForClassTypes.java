package org.assertj.core.api;

/** Another name for {@code Assertions}, which editors often import. */
public class AssertionsForClassTypes extends Assertions {
    private AssertionsForClassTypes() {}
}
