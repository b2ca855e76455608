//! What a register or a field holds.

/// An object or an array, or null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ref(pub(super) u32);

impl Ref {
    pub(crate) const NULL: Self = Self(0);

    pub(crate) fn is_null(self) -> bool {
        self == Self::NULL
    }
}

/// Any value, with no tag: the code knows its type. All but a `long` and a `double` are in the low
/// half, and `boolean`, `byte`, `short` and `char` are held as an `int`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word(pub(super) u64);

impl Word {
    /// What a `void` method gives.
    pub(crate) const VOID: Self = Self(0);

    pub(crate) fn boolean(self) -> bool {
        self.int() != 0
    }

    pub(crate) fn char(self) -> u16 {
        self.0 as u16
    }

    pub(crate) fn int(self) -> i32 {
        self.0 as i32
    }

    pub(crate) fn long(self) -> i64 {
        self.0 as i64
    }

    pub(crate) fn float(self) -> f32 {
        f32::from_bits(self.0 as u32)
    }

    pub(crate) fn double(self) -> f64 {
        f64::from_bits(self.0)
    }

    pub(crate) fn reference(self) -> Ref {
        Ref(self.0 as u32)
    }
}

macro_rules! words_from {
    ($($ty:ty: $value:ident => $bits:expr,)*) => {
        $(impl From<$ty> for Word {
            fn from($value: $ty) -> Self {
                Self($bits)
            }
        })*
    };
}

words_from! {
    bool: value => value.into(),
    u16: value => value.into(),
    i32: value => (value as u32).into(),
    i64: value => value as u64,
    f32: value => value.to_bits().into(),
    f64: value => value.to_bits(),
    Ref: value => value.0.into(),
}
