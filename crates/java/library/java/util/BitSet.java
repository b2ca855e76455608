package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() {
        this(Long.SIZE);
    }

    public BitSet(int size) {
        if (size < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + size);
        }
        words = new long[Math.ceilDiv(size, Long.SIZE)];
    }

    public boolean get(int bit) {
        return (word(checked(bit, "bitIndex") / Long.SIZE) >>> bit & 1) == 1;
    }

    public void set(int bit) {
        set(bit, true);
    }

    public void clear(int bit) {
        set(bit, false);
    }

    public void flip(int bit) {
        put(bit, !get(bit));
    }

    public void set(int bit, boolean isOn) {
        put(checked(bit, "bitIndex"), isOn);
    }

    public void set(int from, int to) {
        set(from, to, true);
    }

    public void clear(int from, int to) {
        set(from, to, false);
    }

    public void set(int from, int to, boolean isOn) {
        checkRange(from, to);
        for (int bit = from; bit < to; bit++) {
            put(bit, isOn);
        }
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        for (int bit = from; bit < to; bit++) {
            flip(bit);
        }
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    public int nextSetBit(int from) {
        for (int place = checked(from, "fromIndex") / Long.SIZE; place < words.length; place++) {
            long rest = place == from / Long.SIZE ? words[place] & -1L << from : words[place];
            if (rest != 0) {
                return place * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return -1;
    }

    public int nextClearBit(int from) {
        int bit = checked(from, "fromIndex");
        while (get(bit)) {
            bit++;
        }
        return bit;
    }

    public int length() {
        int used = usedWords();
        return used == 0 ? 0 : used * Long.SIZE - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public boolean isEmpty() {
        return usedWords() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public boolean intersects(BitSet other) {
        BitSet common = (BitSet) clone();
        common.and(other);
        return !common.isEmpty();
    }

    public void and(BitSet other) {
        combine(other, (own, theirs) -> own & theirs);
    }

    public void or(BitSet other) {
        combine(other, (own, theirs) -> own | theirs);
    }

    public void xor(BitSet other) {
        combine(other, (own, theirs) -> own ^ theirs);
    }

    public void andNot(BitSet other) {
        combine(other, (own, theirs) -> own & ~theirs);
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1));
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, usedWords());
    }

    public Object clone() {
        try {
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public boolean equals(Object other) {
        return other instanceof BitSet that && Arrays.equals(toLongArray(), that.toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int place = 0; place < words.length; place++) {
            hash ^= words[place] * (place + 1);
        }
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) {
            text.add("" + bit);
        }
        return text.toString();
    }

    private long word(int place) {
        return place < words.length ? words[place] : 0;
    }

    private int usedWords() {
        int used = words.length;
        while (used > 0 && words[used - 1] == 0) {
            used--;
        }
        return used;
    }

    private void put(int bit, boolean isOn) {
        int place = bit / Long.SIZE;
        if (isOn && place >= words.length) {
            words = Arrays.copyOf(words, Math.max(2 * words.length, place + 1));
        }
        if (place < words.length) {
            words[place] = isOn ? words[place] | 1L << bit : words[place] & ~(1L << bit);
        }
    }

    private void combine(BitSet other, LongBinaryOperator operator) {
        words = Arrays.copyOf(words, Math.max(words.length, other.words.length));
        for (int place = 0; place < words.length; place++) {
            words[place] = operator.applyAsLong(words[place], other.word(place));
        }
    }

    private static int checked(int bit, String name) {
        if (bit < 0) {
            throw new IndexOutOfBoundsException(name + " < 0: " + bit);
        }
        return bit;
    }

    private static void checkRange(int from, int to) {
        if (checked(from, "fromIndex") > checked(to, "toIndex")) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }
}
