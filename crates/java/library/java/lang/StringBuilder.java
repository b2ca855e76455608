package java.lang;

import java.io.Serializable;

/** Text that can be changed in place. */
public final class StringBuilder extends TextBuffer implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() {
        super(SPARE_ROOM);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String str) {
        super(str.length() + SPARE_ROOM);
        add(str);
    }

    public StringBuilder(CharSequence text) {
        this(text.length() == 0 ? "" : charactersOf(text));
    }

    public StringBuilder append(String text) {
        add(text);
        return this;
    }

    public StringBuilder append(char value) {
        add(value);
        return this;
    }

    public StringBuilder append(Object value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(CharSequence value) {
        add(charactersOf(value));
        return this;
    }

    public StringBuilder append(StringBuffer value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(char[] value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(boolean value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(int value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(long value) {
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(float value) {
        ensureCapacity(length() + LONGEST_FLOAT);
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(double value) {
        ensureCapacity(length() + LONGEST_DOUBLE);
        add(String.valueOf(value));
        return this;
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        addPart(charactersOf(text), start, end);
        return this;
    }

    public StringBuilder append(char[] chars, int offset, int count) {
        addPart(String.valueOf(chars), offset, offset + count);
        return this;
    }

    public StringBuilder appendCodePoint(int codePoint) {
        add(Character.toString(codePoint));
        return this;
    }

    public StringBuilder repeat(CharSequence text, int count) {
        add(charactersOf(text).repeat(count));
        return this;
    }

    public StringBuilder repeat(int codePoint, int count) {
        add(Character.toString(codePoint).repeat(count));
        return this;
    }

    public StringBuilder insert(int index, String text) {
        addAt(index, text);
        return this;
    }

    public StringBuilder insert(int index, Object value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, CharSequence value) {
        addAt(index, charactersOf(value));
        return this;
    }

    public StringBuilder insert(int index, char[] value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, boolean value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, char value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, int value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, long value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, float value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int index, double value) {
        addAt(index, String.valueOf(value));
        return this;
    }

    public StringBuilder delete(int start, int end) {
        splice(start, end, "");
        return this;
    }

    public StringBuilder deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        splice(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        turnRound();
        return this;
    }

    @Override
    public int compareTo(StringBuilder other) {
        return toString().compareTo(other.toString());
    }
}
