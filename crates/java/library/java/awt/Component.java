package java.awt;

import java.io.Serializable;

/** Only the type of a dialog's parent, which is not shown. */
public abstract class Component implements Serializable {
    protected Component() {}
}
