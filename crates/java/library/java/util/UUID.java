package java.util;

import java.internal.Host;
import java.io.Serializable;

public final class UUID implements Serializable, Comparable<UUID> {
    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        long high = Host.drawWhole(Long.MIN_VALUE, Long.MAX_VALUE);
        long low = Host.drawWhole(Long.MIN_VALUE, Long.MAX_VALUE);
        // Six bits say that it is of version 4 and variant 2.
        return new UUID(high & ~0xf000L | 0x4000, low >>> 2 | Long.MIN_VALUE);
    }

    public static UUID fromString(String text) {
        if (text.length() > 36) {
            throw new IllegalArgumentException("UUID string too large");
        }
        String[] groups = text.split("-", -1);
        if (groups.length != 5) {
            throw new IllegalArgumentException("Invalid UUID string: " + text);
        }
        long high = read(groups[0], 32) << 32 | read(groups[1], 16) << 16 | read(groups[2], 16);
        return new UUID(high, read(groups[3], 16) << 48 | read(groups[4], 48));
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) (high >> 12 & 15);
    }

    public int variant() {
        return low >= 0 ? 0 : low >>> 62 == 2 ? 2 : (int) (low >>> 61);
    }

    public int compareTo(UUID other) {
        return high == other.high ? Long.compare(low, other.low) : Long.compare(high, other.high);
    }

    public boolean equals(Object other) {
        return other instanceof UUID that && compareTo(that) == 0;
    }

    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    public String toString() {
        return String.format("%08x-%04x-%04x-%04x-%012x",
                high >>> 32, high >>> 16 & 0xffff, high & 0xffff, low >>> 48, low << 16 >>> 16);
    }

    private static long read(String group, int bits) {
        if (group.isEmpty()) {
            throw new NumberFormatException("For input string: \"\" under radix 16");
        }
        long value = 0;
        for (int at = 0; at < group.length(); at++) {
            int digit = Character.digit(group.charAt(at), 16);
            if (group.charAt(at) == '+' || at == 15) {
                Host.refuse("Reading a UUID with the group `" + group + "` is not supported here.");
            }
            if (digit < 0) {
                throw new NumberFormatException("Error at index " + at + " in: \"" + group + "\"");
            }
            value = value * 16 + digit;
        }
        return value & ((1L << bits) - 1);
    }
}
