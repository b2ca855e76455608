package org.junit.jupiter.api.io;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Asks for a new folder, as a {@code Path} or a {@code File}. */
@Retention(RetentionPolicy.RUNTIME)
public @interface TempDir {}
