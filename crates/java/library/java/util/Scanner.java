package java.util;

import java.internal.Delimiter;
import java.internal.Host;
import java.internal.Locales;
import java.internal.PatternDelimiter;
import java.internal.Sources;
import java.internal.Utf8;
import java.internal.WhitespaceDelimiter;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads tokens and lines. It asks its source for more only when it cannot answer without. */
public final class Scanner implements Iterator<String>, Closeable {
    private final ScannerInput input;
    private Delimiter delimiter = new WhitespaceDelimiter();
    private String numberSigns;
    private int radix = 10;

    /** Where the token that was last looked at lies in the input's text. */
    private int tokenStart;

    private int tokenEnd;

    public Scanner(String text) {
        input = new ScannerInput(Objects.requireNonNull(text));
    }

    public Scanner(Readable source) {
        if (!(Objects.requireNonNull(source, "source") instanceof Reader)) {
            Host.refuse("A Scanner on a Readable that is not a Reader is not supported here.");
        }
        input = new ScannerInput((Reader) source);
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(Objects.requireNonNull(source, "source")));
    }

    public Scanner(InputStream source, Charset encoding) {
        this(source);
    }

    public Scanner(InputStream source, String encoding) {
        this(source);
        Utf8.require(encoding);
    }

    public Scanner(File file) throws FileNotFoundException {
        this(new FileInputStream(file));
    }

    public Scanner(File file, String encoding) throws FileNotFoundException {
        this(new FileInputStream(file), encoding);
    }

    public Scanner(Path path) throws IOException {
        this(Files.newInputStream(path));
    }

    public Scanner useDelimiter(String regex) {
        return useDelimiter(Pattern.compile(regex));
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = new PatternDelimiter(pattern);
        return this;
    }

    public Pattern delimiter() {
        return Pattern.compile(delimiter.toString());
    }

    public Scanner useLocale(Locale locale) {
        numberSigns = Locales.numberSigns(Objects.requireNonNull(locale));
        return this;
    }

    public Scanner useRadix(int radix) {
        this.radix = checked(radix);
        return this;
    }

    public int radix() {
        return radix;
    }

    public Scanner reset() {
        delimiter = new WhitespaceDelimiter();
        radix = 10;
        numberSigns = null;
        return this;
    }

    public IOException ioException() {
        return input.failure;
    }

    @Override
    public void close() {
        input.close();
    }

    public boolean hasNextLine() {
        return input.hasLine();
    }

    public String nextLine() {
        return input.takeLine();
    }

    public String findInLine(String regex) {
        return findInLine(Pattern.compile(regex));
    }

    public String findInLine(Pattern pattern) {
        int end = input.awaitLineEnd();
        Matcher matcher = pattern.matcher(end < 0 ? "" : input.text.substring(input.position, end));
        if (end <= input.position || !matcher.find()) {
            return null;
        }
        input.position += matcher.end();
        return matcher.group();
    }

    public Scanner skip(String regex) {
        return skip(Pattern.compile(regex));
    }

    public Scanner skip(Pattern pattern) {
        input.requireOpen();
        // A terminal is not waited for unless the next line could lengthen the match.
        boolean canGrow = pattern.pattern().matches("(?s).*[*+{].*");
        while (true) {
            String rest = input.text.substring(input.position);
            Matcher matcher = pattern.matcher(rest);
            boolean isFound = matcher.lookingAt();
            boolean needsMore = rest.isEmpty() || canGrow && isFound && matcher.end() == rest.length();
            if (needsMore && input.readMore()) {
                continue;
            }
            if (!isFound) {
                throw new NoSuchElementException();
            }
            input.position += matcher.end();
            return this;
        }
    }

    @Override
    public boolean hasNext() {
        input.requireOpen();
        while (delimiter.skip(input.text, input.position) == input.text.length()) {
            if (!input.readMore()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String next() {
        return take(peek());
    }

    public boolean hasNext(String regex) {
        return hasNext(Pattern.compile(regex));
    }

    public boolean hasNext(Pattern pattern) {
        return peekMatch(pattern) != null;
    }

    public String next(String regex) {
        return next(Pattern.compile(regex));
    }

    public String next(Pattern pattern) {
        return take(peekMatch(pattern));
    }

    public boolean hasNextBoolean() {
        return peekBoolean() != null;
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(take(peekBoolean()));
    }

    public boolean hasNextByte() {
        return hasWhole(radix, Byte.SIZE);
    }

    public byte nextByte() {
        return (byte) takeWhole(radix, Byte.SIZE);
    }

    public boolean hasNextShort() {
        return hasWhole(radix, Short.SIZE);
    }

    public short nextShort() {
        return (short) takeWhole(radix, Short.SIZE);
    }

    public boolean hasNextInt() {
        return hasNextInt(radix);
    }

    public boolean hasNextInt(int radix) {
        return hasWhole(radix, Integer.SIZE);
    }

    public int nextInt() {
        return nextInt(radix);
    }

    public int nextInt(int radix) {
        return (int) takeWhole(radix, Integer.SIZE);
    }

    public boolean hasNextLong() {
        return hasNextLong(radix);
    }

    public boolean hasNextLong(int radix) {
        return hasWhole(radix, Long.SIZE);
    }

    public long nextLong() {
        return nextLong(radix);
    }

    public long nextLong(int radix) {
        return takeWhole(radix, Long.SIZE);
    }

    public boolean hasNextBigInteger() {
        return peekWhole(radix) != null;
    }

    public BigInteger nextBigInteger() {
        return new BigInteger(take(peekWhole(radix)), radix);
    }

    public boolean hasNextFloat() {
        return peekReal(false) != null;
    }

    public float nextFloat() {
        return Float.parseFloat(take(peekReal(false)));
    }

    public boolean hasNextDouble() {
        return peekReal(false) != null;
    }

    public double nextDouble() {
        return Double.parseDouble(take(peekReal(false)));
    }

    public boolean hasNextBigDecimal() {
        return peekReal(true) != null;
    }

    public BigDecimal nextBigDecimal() {
        return new BigDecimal(take(peekReal(true)));
    }

    @Override
    public String toString() {
        Host.refuse("Printing a Scanner itself is not supported here. To read from it, call `next` or `nextLine`.");
        return null;
    }

    public Stream<String> tokens() {
        return Sources.untilNull(() -> hasNext() ? next() : null).onClose(this::close);
    }

    /** The next token, which is left unread, or null at the end of the input. */
    private String peek() {
        input.requireOpen();
        while (true) {
            tokenStart = delimiter.skip(input.text, input.position);
            boolean started = tokenStart < input.text.length();
            tokenEnd = started ? delimiter.tokenEnd(input.text, tokenStart, input.ended) : -1;
            if (tokenEnd >= 0) {
                return input.text.substring(tokenStart, tokenEnd);
            }
            if (input.ended) {
                return null;
            }
            input.readMore();
        }
    }

    /** Moves past the token that was looked at. If it was turned down, moves only up to it, and throws. */
    private String take(String accepted) {
        if (accepted == null) {
            input.position = tokenStart;
            throw tokenEnd < 0 ? new NoSuchElementException() : new InputMismatchException();
        }
        input.position = tokenEnd;
        return accepted;
    }

    private String peekMatch(Pattern pattern) {
        String token = peek();
        return token != null && pattern.matcher(token).matches() ? token : null;
    }

    private String peekBoolean() {
        String token = peek();
        return "true".equalsIgnoreCase(token) || "false".equalsIgnoreCase(token) ? token : null;
    }

    private String peekWhole(int radix) {
        checked(radix);
        String token = peek();
        return token == null ? null : plainWhole(withUsSigns(token), radix);
    }

    private String peekReal(boolean onlyFinite) {
        String token = peek();
        return token == null ? null : plainReal(withUsSigns(token), onlyFinite);
    }

    /** A point or a comma that the locale does not use becomes what no number has. */
    private String withUsSigns(String token) {
        if (numberSigns == null) {
            return token;
        }
        char[] signs = token.toCharArray();
        for (int i = 0; i < signs.length; i++) {
            int role = numberSigns.indexOf(signs[i]);
            signs[i] = role >= 0 ? ".,".charAt(role) : signs[i] == '.' || signs[i] == ',' ? '?' : signs[i];
        }
        return new String(signs);
    }

    private boolean hasWhole(int radix, int bits) {
        String digits = peekWhole(radix);
        if (digits == null) {
            return false;
        }
        try {
            parse(digits, radix, bits);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    private long takeWhole(int radix, int bits) {
        String digits = take(peekWhole(radix));
        try {
            return parse(digits, radix, bits);
        } catch (NumberFormatException tooLarge) {
            input.position = tokenStart;
            throw new InputMismatchException(tooLarge.getMessage());
        }
    }

    private static long parse(String digits, int radix, int bits) {
        return switch (bits) {
            case Byte.SIZE -> Byte.parseByte(digits, radix);
            case Short.SIZE -> Short.parseShort(digits, radix);
            case Integer.SIZE -> Integer.parseInt(digits, radix);
            default -> Long.parseLong(digits, radix);
        };
    }

    private static int checked(int radix) {
        if (radix < 2 || radix > 36) {
            throw new IllegalArgumentException("radix:" + radix);
        }
        return radix;
    }

    /** The token without its commas if it spells a whole number, and otherwise null. */
    private static native String plainWhole(String token, int radix);

    /** The token as {@code parseDouble} wants it if it spells a number, and otherwise null. */
    private static native String plainReal(String token, boolean onlyFinite);
}
