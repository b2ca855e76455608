package javax.naming;

/** Courses borrow this and its subclass as exceptions of their own. */
public class NamingException extends Exception {
    public NamingException() {}

    public NamingException(String message) {
        super(message);
    }
}
