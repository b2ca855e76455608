package java.nio.file;

/** A way to open a file. There are none here but the usual. */
public interface OpenOption {}
