package java.time;

/** A zone such as UTC or GMT+02:00. */
final class NamedOffset extends ZoneId {
    private final String id;
    private final ZoneOffset offset;

    NamedOffset(String id, ZoneOffset offset) {
        this.id = id;
        this.offset = offset;
    }

    public String getId() {
        return id;
    }

    ZoneOffset offset() {
        return offset;
    }
}
