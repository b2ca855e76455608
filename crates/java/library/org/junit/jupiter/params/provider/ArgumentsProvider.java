package org.junit.jupiter.params.provider;

import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives a test its arguments. */
public interface ArgumentsProvider {
    Stream<? extends Arguments> provideArguments(ExtensionContext context) throws Exception;
}
