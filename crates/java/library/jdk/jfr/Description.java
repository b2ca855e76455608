package jdk.jfr;

/** An editor often imports it for a test, where it does nothing. */
public @interface Description {
    String value();
}
