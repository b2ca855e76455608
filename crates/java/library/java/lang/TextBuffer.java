package java.lang;

/** The growing array behind {@code StringBuilder} and {@code StringBuffer}. */
abstract class TextBuffer implements CharSequence {
    static final int SPARE_ROOM = 16;
    static final int LONGEST_FLOAT = 15;
    static final int LONGEST_DOUBLE = 24;

    private char[] chars;
    private int count;

    TextBuffer(int capacity) {
        chars = new char[capacity];
    }

    @Override
    public int length() {
        return count;
    }

    public int capacity() {
        return chars.length;
    }

    public void ensureCapacity(int wanted) {
        if (wanted > chars.length) {
            resize(Math.max(wanted, chars.length * 2 + 2));
        }
    }

    public void trimToSize() {
        resize(count);
    }

    public void setLength(int length) {
        if (length < 0) {
            throw new StringIndexOutOfBoundsException(length);
        }
        if (length > count) {
            add("\0".repeat(length - count));
        }
        count = length;
    }

    @Override
    public char charAt(int index) {
        if (index < 0 || index >= count) {
            throw outside(index);
        }
        return chars[index];
    }

    public void setCharAt(int index, char value) {
        if (index < 0 || index >= count) {
            throw outside(index);
        }
        chars[index] = value;
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkRange(start, end);
        return start == end ? "" : String.valueOf(chars, start, end - start);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public void getChars(int start, int end, char[] to, int toIndex) {
        toString().getChars(start, end, to, toIndex);
    }

    public int indexOf(String part) {
        return toString().indexOf(part);
    }

    public int indexOf(String part, int from) {
        return toString().indexOf(part, from);
    }

    public int lastIndexOf(String part) {
        return toString().lastIndexOf(part);
    }

    public int lastIndexOf(String part, int from) {
        return toString().lastIndexOf(part, from);
    }

    @Override
    public String toString() {
        return count == 0 ? "" : String.valueOf(chars, 0, count);
    }

    final void add(char value) {
        if (count == chars.length) {
            ensureCapacity(count + 1);
        }
        chars[count++] = value;
    }

    final void add(String text) {
        if (text == null) {
            text = "null";
        }
        int length = text.length();
        if (count + length > chars.length) {
            ensureCapacity(count + length);
        }
        text.getChars(0, length, chars, count);
        count += length;
    }

    final void addPart(String text, int start, int end) {
        checkSource(start, end, text.length());
        add(text.substring(start, end));
    }

    final void addAt(int index, String text) {
        checkRange(index, count);
        splice(index, index, text == null ? "null" : text);
    }

    final void removeAt(int index) {
        if (index < 0 || index >= count) {
            throw outside(index);
        }
        splice(index, index + 1, "");
    }

    /** Puts {@code text} in the place of a range, whose end may lie past the last character. */
    final void splice(int start, int end, String text) {
        end = Math.min(end, count);
        checkRange(start, end);
        int length = text.length();
        int total = count - (end - start) + length;
        ensureCapacity(total);
        System.arraycopy(chars, end, chars, start + length, count - end);
        text.getChars(0, length, chars, start);
        count = total;
    }

    final void turnRound() {
        reverse(chars, count);
    }

    /** Checks a range of text that is being read from. */
    static void checkSource(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(badRange(start, end, length));
        }
    }

    private static native void reverse(char[] chars, int count);

    private void resize(int capacity) {
        char[] resized = new char[capacity];
        System.arraycopy(chars, 0, resized, 0, count);
        chars = resized;
    }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException(badRange(start, end, count));
        }
    }

    private static String badRange(int start, int end, int length) {
        return "Range [" + start + ", " + end + ") out of bounds for length " + length;
    }

    private StringIndexOutOfBoundsException outside(int index) {
        return new StringIndexOutOfBoundsException("Index " + index + " out of bounds for length " + count);
    }

    /** A sequence's characters, which its toString need not give. */
    static String charactersOf(CharSequence text) {
        if (text == null || text instanceof String || text instanceof TextBuffer) {
            return String.valueOf(text);
        }
        char[] characters = new char[text.length()];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = text.charAt(i);
        }
        return String.valueOf(characters);
    }
}
