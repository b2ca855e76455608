package java.time;

import java.internal.Host;
import java.io.Serializable;
import java.util.Objects;

/** Only the zones whose offset never changes. */
public abstract sealed class ZoneId implements Serializable permits ZoneOffset, NamedOffset {
    ZoneId() {}

    public static ZoneId systemDefault() {
        return of("UTC");
    }

    public static ZoneId of(String id) {
        if (Objects.requireNonNull(id, "zoneId").length() <= 1 || id.startsWith("+") || id.startsWith("-")) {
            return ZoneOffset.of(id);
        }
        if (id.matches("(Etc/)?(UTC|GMT)|UT")) {
            return new NamedOffset(id, ZoneOffset.UTC);
        }
        if (!id.matches("(UTC|GMT)[-+](0?\\d|1[0-7])(:[0-5]\\d)?") || id.matches("....\\d:.*")) {
            Host.refuse("The time zone `" + id + "` is not supported here. UTC and fixed offsets are.");
        }
        ZoneOffset offset = ZoneOffset.of(id.substring(3));
        return new NamedOffset(id.substring(0, 3) + (offset.equals(ZoneOffset.UTC) ? "" : offset), offset);
    }

    public abstract String getId();

    public ZoneId normalized() {
        return offset();
    }

    public boolean equals(Object other) {
        return other instanceof ZoneId that && getId().equals(that.getId());
    }

    public int hashCode() {
        return getId().hashCode();
    }

    public String toString() {
        return getId();
    }

    abstract ZoneOffset offset();
}
