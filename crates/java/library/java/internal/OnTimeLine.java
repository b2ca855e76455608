package java.internal;

/** A date and time with an offset. Lets a test compare two without loading the classes of dates. */
public interface OnTimeLine {
    long toEpochSecond();

    int getNano();
}
