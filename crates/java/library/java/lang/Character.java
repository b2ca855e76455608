package java.lang;

import java.io.Serializable;

/** A {@code char} as an object, and what Unicode says of each character. */
public final class Character implements Serializable, Comparable<Character> {
    public static final Class<Character> TYPE = char.class;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    /** The shared boxes of ASCII, each made when it is first wanted. */
    private static final Character[] SHARED = new Character[128];

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        if (value > 127) {
            return new Character(value);
        }
        if (SHARED[value] == null) {
            SHARED[value] = new Character(value);
        }
        return SHARED[value];
    }

    public static native boolean isDigit(int codePoint);

    public static boolean isDigit(char value) {
        return isDigit((int) value);
    }

    public static native boolean isLetter(int codePoint);

    public static boolean isLetter(char value) {
        return isLetter((int) value);
    }

    public static native boolean isLetterOrDigit(int codePoint);

    public static boolean isLetterOrDigit(char value) {
        return isLetterOrDigit((int) value);
    }

    public static native boolean isUpperCase(int codePoint);

    public static boolean isUpperCase(char value) {
        return isUpperCase((int) value);
    }

    public static native boolean isLowerCase(int codePoint);

    public static boolean isLowerCase(char value) {
        return isLowerCase((int) value);
    }

    public static native boolean isWhitespace(int codePoint);

    public static boolean isWhitespace(char value) {
        return isWhitespace((int) value);
    }

    public static native boolean isSpaceChar(int codePoint);

    public static boolean isSpaceChar(char value) {
        return isSpaceChar((int) value);
    }

    public static native boolean isAlphabetic(int codePoint);

    public static native int toUpperCase(int codePoint);

    public static char toUpperCase(char value) {
        return (char) toUpperCase((int) value);
    }

    public static native int toLowerCase(int codePoint);

    public static char toLowerCase(char value) {
        return (char) toLowerCase((int) value);
    }

    public static native int digit(int codePoint, int radix);

    public static int digit(char value, int radix) {
        return digit((int) value, radix);
    }

    public static native int getNumericValue(int codePoint);

    public static int getNumericValue(char value) {
        return getNumericValue((int) value);
    }

    public static char forDigit(int digit, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix) {
            return 0;
        }
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isISOControl(int codePoint) {
        return codePoint >= 0 && codePoint < 0x20 || codePoint >= 0x7f && codePoint < 0xa0;
    }

    public static boolean isHighSurrogate(char value) {
        return value >= 0xd800 && value < 0xdc00;
    }

    public static boolean isLowSurrogate(char value) {
        return value >= 0xdc00 && value < 0xe000;
    }

    public static boolean isSurrogate(char value) {
        return isHighSurrogate(value) || isLowSurrogate(value);
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= 0 && codePoint <= MAX_CODE_POINT;
    }

    public static int charCount(int codePoint) {
        return codePoint > MAX_VALUE ? 2 : 1;
    }

    public static int toCodePoint(char high, char low) {
        return 0x10000 + (high - 0xd800) * 0x400 + (low - 0xdc00);
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            String hex = Integer.toHexString(codePoint).toUpperCase();
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x" + hex);
        }
        if (codePoint <= MAX_VALUE) {
            return new char[] {(char) codePoint};
        }
        int beyond = codePoint - 0x10000;
        return new char[] {(char) (0xd800 + beyond / 0x400), (char) (0xdc00 + beyond % 0x400)};
    }

    public static String toString(char value) {
        return String.valueOf(value);
    }

    public static String toString(int codePoint) {
        return String.valueOf(toChars(codePoint));
    }

    public static int hashCode(char value) {
        return value;
    }

    public static int compare(char first, char second) {
        return first - second;
    }

    public char charValue() {
        return value;
    }

    @Override
    public int compareTo(Character other) {
        return value - other.value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Character that && value == that.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
