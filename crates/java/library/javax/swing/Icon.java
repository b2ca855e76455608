package javax.swing;

/** Only the type of a dialog's picture, which is not shown. */
public interface Icon {}
