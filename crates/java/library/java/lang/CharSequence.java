package java.lang;

import java.internal.IntPipeline;
import java.internal.Sources;
import java.util.stream.IntStream;

/** Text that can be read a UTF-16 unit at a time. */
public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default boolean isEmpty() {
        return length() == 0;
    }

    default IntStream chars() {
        return new IntPipeline(Sources.indexed(this::length, index -> (int) charAt((int) index), 0));
    }

    default IntStream codePoints() {
        return Sources.codePoints(this);
    }
}
