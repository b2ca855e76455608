//! The exceptions that Rust can throw. Every program is compiled with these classes.

macro_rules! exceptions {
    ($($variant:ident = $class:literal,)*) => {
        /// A class of the library. No constructor is run: only its message and trace are set.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Exception {
            $($variant,)*
        }

        impl Exception {
            /// Their names, in order.
            pub(crate) const CLASSES: &[&str] = &[$($class,)*];
        }
    };
}

exceptions! {
    Arithmetic = "java.lang.ArithmeticException",
    ArrayIndexOutOfBounds = "java.lang.ArrayIndexOutOfBoundsException",
    ArrayStore = "java.lang.ArrayStoreException",
    ClassCast = "java.lang.ClassCastException",
    IllegalArgument = "java.lang.IllegalArgumentException",
    NegativeArraySize = "java.lang.NegativeArraySizeException",
    NoClassDefFound = "java.lang.NoClassDefFoundError",
    NullPointer = "java.lang.NullPointerException",
    NumberFormat = "java.lang.NumberFormatException",
    OutOfMemory = "java.lang.OutOfMemoryError",
    StackOverflow = "java.lang.StackOverflowError",
    StringIndexOutOfBounds = "java.lang.StringIndexOutOfBoundsException",
}
