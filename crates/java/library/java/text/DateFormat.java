package java.text;

import java.io.Serializable;
import java.util.Date;

/** Writes and reads dates. The only kind is {@code SimpleDateFormat}. */
public abstract class DateFormat implements Serializable, Cloneable {
    private boolean lenient = true;

    DateFormat() {}

    public final String format(Date date) {
        return written(date.getTime());
    }

    public final String format(Object value) {
        if (value instanceof Number number) {
            return written(number.longValue());
        }
        if (value instanceof Date date) {
            return format(date);
        }
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public Date parse(String text) throws ParseException {
        return new Date(read(text));
    }

    public void setLenient(boolean lenient) {
        this.lenient = lenient;
    }

    public boolean isLenient() {
        return lenient;
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    abstract String written(long millis);

    abstract long read(String text) throws ParseException;
}
