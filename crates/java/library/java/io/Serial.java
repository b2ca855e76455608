package java.io;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a member that serialization uses. */
@Retention(RetentionPolicy.SOURCE)
public @interface Serial {}
