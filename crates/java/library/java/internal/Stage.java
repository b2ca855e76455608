package java.internal;

/** What a trial puts in place of the world outside the program. */
public interface Stage {
    void notePrinted(String text);

    String readLine();

    long drawWhole(long low, long high);

    double drawFraction();

    /** Whether a {@code Random} that is being given a seed should follow it, and not ask for its draws. */
    boolean keepsSeed();
}
