package loopsandluck;

/** A line, a word or a whole number that a trial printed, at the moment when it was begun. */
public final class PrintedText extends TrialEvent {
    private final String text;
    private final int line;
    private final boolean isNumber;
    private final long value;

    PrintedText(String text, int line, TrialEvent event, boolean isNumber, long value) {
        super(event);
        this.text = text;
        this.line = line;
        this.isNumber = isNumber;
        this.value = value;
    }

    public String text() {
        return text;
    }

    /** The place of its line among {@code TrialResult.lines()}. */
    public int line() {
        return line;
    }

    public boolean isNumber() {
        return isNumber;
    }

    /** 0 unless it is a number. */
    public long value() {
        return value;
    }

    @Override
    public String toString() {
        return text;
    }
}
