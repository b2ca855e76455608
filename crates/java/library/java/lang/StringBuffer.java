package java.lang;

import java.io.Serializable;

/** The older twin of {@code StringBuilder}. With one thread, they behave alike. */
public final class StringBuffer extends TextBuffer implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() {
        super(SPARE_ROOM);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String str) {
        super(str.length() + SPARE_ROOM);
        add(str);
    }

    public StringBuffer(CharSequence text) {
        this(text.length() == 0 ? "" : charactersOf(text));
    }

    public StringBuffer append(String text) {
        add(text);
        return this;
    }

    public StringBuffer append(char value) {
        add(value);
        return this;
    }

    public StringBuffer append(Object value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(CharSequence value) {
        add(charactersOf(value));
        return this;
    }

    public StringBuffer append(StringBuffer value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(char[] value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(boolean value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(int value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(long value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(float value) {
        ensureCapacity(length() + LONGEST_FLOAT);
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(double value) {
        ensureCapacity(length() + LONGEST_DOUBLE);
        add(String.valueOf(value));
        return this;
    }

    public StringBuffer append(CharSequence text, int start, int end) {
        addPart(charactersOf(text), start, end);
        return this;
    }

    public StringBuffer append(char[] chars, int offset, int count) {
        addPart(String.valueOf(chars), offset, offset + count);
        return this;
    }

    public StringBuffer appendCodePoint(int codePoint) {
        add(Character.toString(codePoint));
        return this;
    }

    public StringBuffer repeat(CharSequence text, int count) {
        add(charactersOf(text).repeat(count));
        return this;
    }

    public StringBuffer repeat(int codePoint, int count) {
        add(Character.toString(codePoint).repeat(count));
        return this;
    }

    public StringBuffer insert(int index, String text) {
        addAt(index, text);
        return this;
    }

    public StringBuffer insert(int index, Object value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, CharSequence value) {
        addAt(index, charactersOf(value));
        return this;
    }

    public StringBuffer insert(int index, char[] value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, boolean value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, char value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, int value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, long value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, float value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer insert(int index, double value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuffer delete(int start, int end) {
        splice(start, end, "");
        return this;
    }

    public StringBuffer deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuffer replace(int start, int end, String text) {
        splice(start, end, text);
        return this;
    }

    public StringBuffer reverse() {
        turnRound();
        return this;
    }

    @Override
    public int compareTo(StringBuffer other) {
        return toString().compareTo(other.toString());
    }
}
