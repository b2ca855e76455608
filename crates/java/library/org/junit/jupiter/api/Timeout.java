package org.junit.jupiter.api;

import java.util.concurrent.TimeUnit;

/** Limits the time that a test may take. */
public @interface Timeout {
    long value();

    TimeUnit unit() default TimeUnit.SECONDS;

    ThreadMode threadMode() default ThreadMode.INFERRED;

    enum ThreadMode { INFERRED, SAME_THREAD, SEPARATE_THREAD }
}
