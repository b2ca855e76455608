package org.junit.jupiter.api.extension;

/** Only the type of what a provider of arguments is handed. */
public interface ExtensionContext {}
