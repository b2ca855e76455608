package java.lang;

import java.internal.CaseInsensitiveOrder;
import java.internal.Formatting;
import java.internal.Locales;
import java.internal.Utf8;
import java.io.BufferedReader;
import java.io.Serializable;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Text that never changes. The machine holds the UTF-16 units, so there are no fields, and it runs
 * each constructor as the {@code create} that has the same parameters.
 */
public final class String implements Serializable, Comparable<String>, CharSequence, CaseInsensitiveOrder {
    public String() {}

    public String(String original) {}

    public String(char[] chars) {}

    public String(char[] chars, int offset, int count) {}

    public String(byte[] bytes) {}

    public String(byte[] bytes, Charset encoding) {}

    public String(byte[] bytes, int offset, int count) {}

    public String(StringBuilder builder) {}

    public String(StringBuffer buffer) {}

    private static String create() {
        return create(new char[0]);
    }

    private static String create(String original) {
        return create(original.toCharArray());
    }

    private static String create(char[] chars) {
        return valueOf(chars, 0, chars.length);
    }

    private static String create(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }

    private static String create(byte[] bytes, Charset encoding) {
        return create(bytes);
    }

    private static String create(byte[] bytes) {
        return decode(bytes, 0, bytes.length);
    }

    private static String create(byte[] bytes, int offset, int count) {
        return decode(bytes, offset, count);
    }

    private static String create(StringBuilder builder) {
        return create(builder.toString());
    }

    private static String create(StringBuffer buffer) {
        return create(buffer.toString());
    }

    private static native String decode(byte[] utf8, int offset, int count);

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static native String valueOf(char value);

    public static String valueOf(int value) {
        return Long.toString(value, 10);
    }

    public static String valueOf(long value) {
        return Long.toString(value, 10);
    }

    public static String valueOf(float value) {
        return Float.toString(value);
    }

    public static String valueOf(double value) {
        return Double.toString(value);
    }

    public static String valueOf(char[] chars) {
        return valueOf(chars, 0, chars.length);
    }

    public static native String valueOf(char[] chars, int offset, int count);

    public static String copyValueOf(char[] chars) {
        return valueOf(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }

    public static String format(String format, Object... arguments) {
        return Formatting.format(format, arguments);
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return Formatting.format(format, arguments, Locales.numberSigns(locale));
    }

    public static String join(CharSequence separator, CharSequence... parts) {
        String between = separator.toString();
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < parts.length; i++) {
            joined.append(i == 0 ? "" : between).append(valueOf(parts[i]));
        }
        return joined.toString();
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        if (separator == null || parts == null) {
            throw new NullPointerException();
        }
        String between = separator.toString();
        String before = "";
        StringBuilder joined = new StringBuilder();
        for (CharSequence part : parts) {
            joined.append(before).append(valueOf(part));
            before = between;
        }
        return joined.toString();
    }

    @Override
    public native int length();

    @Override
    public boolean isEmpty() {
        return length() == 0;
    }

    public boolean isBlank() {
        return stripLeading().isEmpty();
    }

    @Override
    public native char charAt(int index);

    public int codePointAt(int index) {
        char first = charAt(index);
        if (index + 1 < length() && Character.isSurrogatePair(first, charAt(index + 1))) {
            return Character.toCodePoint(first, charAt(index + 1));
        }
        return first;
    }

    public int codePointCount(int start, int end) {
        TextBuffer.checkSource(start, end, length());
        int count = end - start;
        for (int i = start + 1; i < end; i++) {
            if (Character.isSurrogatePair(charAt(i - 1), charAt(i))) {
                count--;
            }
        }
        return count;
    }

    public native void getChars(int start, int end, char[] to, int toIndex);

    public char[] toCharArray() {
        char[] chars = new char[length()];
        getChars(0, chars.length, chars, 0);
        return chars;
    }

    public native byte[] getBytes();

    public byte[] getBytes(Charset encoding) {
        return getBytes();
    }

    public byte[] getBytes(String encoding) throws UnsupportedEncodingException {
        Utf8.require(encoding);
        return getBytes();
    }

    @Override
    public native boolean equals(Object other);

    public boolean equalsIgnoreCase(String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    public boolean contentEquals(CharSequence other) {
        return other.length() == length() && equals(TextBuffer.charactersOf(other));
    }

    @Override
    public native int hashCode();

    @Override
    public native int compareTo(String other);

    public native int compareToIgnoreCase(String other);

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (offset < 0 || otherOffset < 0 || offset > (long) length() - count
                || otherOffset > (long) other.length() - count) {
            return false;
        }
        if (count <= 0) {
            return true;
        }
        String ours = substring(offset, offset + count);
        String theirs = other.substring(otherOffset, otherOffset + count);
        return ignoreCase ? ours.equalsIgnoreCase(theirs) : ours.equals(theirs);
    }

    public native boolean startsWith(String prefix, int offset);

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, length() - suffix.length());
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString(), 0) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public native int indexOf(int codePoint, int from);

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public native int indexOf(String part, int from);

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, length());
    }

    public native int lastIndexOf(int codePoint, int from);

    public int lastIndexOf(String part) {
        return lastIndexOf(part, length());
    }

    public native int lastIndexOf(String part, int from);

    public String substring(int start) {
        return substring(start, length());
    }

    public native String substring(int start, int end);

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String concat(String suffix) {
        return suffix.isEmpty() ? this : this + suffix;
    }

    public native String repeat(int count);

    public native String replace(char target, char replacement);

    public String replace(CharSequence target, CharSequence replacement) {
        return replaceText(target.toString(), replacement.toString());
    }

    private native String replaceText(String target, String replacement);

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Pattern.compile(regex).split(this, limit);
    }

    public native String toLowerCase();

    public String toLowerCase(Locale locale) {
        Locales.requireUsualCasing(locale);
        return toLowerCase();
    }

    public native String toUpperCase();

    public String toUpperCase(Locale locale) {
        Locales.requireUsualCasing(locale);
        return toUpperCase();
    }

    public native String trim();

    public native String strip();

    public native String stripLeading();

    public native String stripTrailing();

    public String formatted(Object... arguments) {
        return Formatting.format(this, arguments);
    }

    public native String intern();

    @Override
    public String toString() {
        return this;
    }

    public String indent(int depth) {
        StringBuilder text = new StringBuilder();
        for (String line : lines().toList()) {
            int blanks = line.length() - line.stripLeading().length();
            text.append(depth > 0 ? " ".repeat(depth) + line : line.substring((int) Math.min(-(long) depth, blanks))).append('\n');
        }
        return text.toString();
    }

    public Stream<String> lines() {
        return new BufferedReader(new StringReader(this)).lines();
    }
}
