//! Objects and arrays, and the collector.
//!
//! A reference is a place in a table of headers, and never changes. So the collector needs no map
//! of the stack: it keeps whatever a register might refer to. The contents lie in one arena for
//! each width, in the order they were made, and slide down over what has died.

use std::ops::Range;

use super::word::{Ref, Word};
use crate::instruction_set::classes::{ClassIndex, RuntimeClass};
use crate::instruction_set::code::Code;
use crate::instruction_set::values::Primitive;

/// The most bytes that may be alive.
pub(crate) const HEAP_LIMIT: usize = 256 << 20;
/// The fewest bytes that are made between collections: few enough to stay in the cache.
const LEAST_GROWTH: usize = 1 << 20;
const HEADERS_AT_A_TIME: usize = 64;
/// What an object costs beside its contents.
pub(super) const OVERHEAD: usize = size_of::<Header>() + size_of::<Ref>();

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Header {
    pub(super) class: ClassIndex,
    pub(super) start: u32,
    /// In elements or fields. Null has none, so one test finds both null and a bad index.
    pub(super) length: u32,
    /// Counts the objects made, so it names this one even when its header has been used before.
    pub(super) serial: u32,
}

impl Header {
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }
}

/// The size in bytes of an element or a field, which chooses the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    One = 1,
    Two = 2,
    Four = 4,
    Eight = 8,
}

impl Width {
    pub(super) fn of(class: &RuntimeClass) -> Self {
        match class.primitive {
            None if class.element.is_none() => Self::Eight,
            Some(Primitive::Boolean | Primitive::Byte) => Self::One,
            Some(Primitive::Char | Primitive::Short) => Self::Two,
            Some(Primitive::Int | Primitive::Float) | None => Self::Four,
            Some(Primitive::Long | Primitive::Double) => Self::Eight,
        }
    }
}

/// Works on whichever arena has the width.
macro_rules! with_arena {
    ($heap:expr, $width:expr, $arena:ident => $work:expr) => {
        match $width {
            Width::One => {
                let $arena = &mut $heap.bytes;
                $work
            }
            Width::Two => {
                let $arena = &mut $heap.chars;
                $work
            }
            Width::Four => {
                let $arena = &mut $heap.ints;
                $work
            }
            Width::Eight => {
                let $arena = &mut $heap.words;
                $work
            }
        }
    };
}

#[derive(Clone, Debug)]
pub(super) struct Heap {
    pub(super) headers: Vec<Header>,
    pub(super) bytes: Vec<u8>,
    pub(super) chars: Vec<u16>,
    pub(super) ints: Vec<u32>,
    pub(super) words: Vec<u64>,
    /// Every header but null's: first those in use, oldest first, and then the free ones.
    order: Vec<Ref>,
    in_use: usize,
    pub(super) serial: u32,
    size: usize,
    next_collection: usize,
}

impl Heap {
    pub(super) fn new() -> Self {
        Self {
            headers: vec![Header::default()],
            bytes: Vec::new(),
            chars: Vec::new(),
            ints: Vec::new(),
            words: Vec::new(),
            order: Vec::new(),
            in_use: 0,
            serial: 0,
            size: 0,
            next_collection: LEAST_GROWTH,
        }
    }

    /// The bytes in use, by the living and by the dead that have not been collected.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The bytes that a copy takes.
    pub(super) fn footprint(&self) -> usize {
        self.size + (self.order.len() - self.in_use) * OVERHEAD
    }

    /// Whether this many more bytes can be taken before the next collection.
    #[inline(always)]
    pub(super) fn has_room(&self, bytes: u64) -> bool {
        (self.size as u64).saturating_add(bytes) <= self.next_collection as u64
    }

    #[inline(always)]
    pub(super) fn header(&self, object: Ref) -> Header {
        self.headers.get(object.0 as usize).copied().unwrap_or_default()
    }

    /// An object or an array full of zeros. It never collects: the caller has seen to the room.
    pub(super) fn allocate(&mut self, class: ClassIndex, width: Width, length: usize) -> Ref {
        let start = with_arena!(self, width, arena => {
            let start = arena.len();
            arena.resize(start + length, 0);
            start
        });
        self.adopt(class, width, start, length)
    }

    /// An object full of zeros, if no table has to grow for it. This calls nothing.
    #[inline(always)]
    pub(super) fn allocate_in_spare_room(
        &mut self,
        class: ClassIndex,
        fields: usize,
    ) -> Option<Ref> {
        let object = *self.order.get(self.in_use)?;
        let start = self.words.len();
        for _ in 0..fields {
            if self.words.len() == self.words.capacity() {
                self.words.truncate(start);
                return None;
            }
            self.words.push(0);
        }
        Some(self.occupy(object, class, Width::Eight, start, fields))
    }

    /// Makes an object of what has just been added to the end of an arena.
    pub(super) fn adopt(
        &mut self,
        class: ClassIndex,
        width: Width,
        start: usize,
        length: usize,
    ) -> Ref {
        if self.in_use == self.order.len() {
            self.add_free_headers();
        }
        self.occupy(self.order[self.in_use], class, width, start, length)
    }

    fn add_free_headers(&mut self) {
        let first = self.headers.len();
        self.order.extend((first..first + HEADERS_AT_A_TIME).map(|place| Ref(place as u32)));
        self.headers.resize(first + HEADERS_AT_A_TIME, Header::default());
    }

    /// `object` is the first free header.
    #[inline(always)]
    fn occupy(
        &mut self,
        object: Ref,
        class: ClassIndex,
        width: Width,
        start: usize,
        length: usize,
    ) -> Ref {
        self.in_use += 1;
        self.serial = self.serial.wrapping_add(1);
        self.size += OVERHEAD + length * width as usize;
        self.headers[object.0 as usize] =
            Header { class, start: start as u32, length: length as u32, serial: self.serial };
        object
    }

    #[inline(always)]
    pub(super) fn is_instance(&self, code: &Code, object: Ref, class: ClassIndex) -> bool {
        !object.is_null() && code.is_subtype(self.header(object).class, class)
    }

    /// Whether an array of references may have this element.
    #[inline(always)]
    pub(super) fn can_hold(&self, code: &Code, array: Ref, value: Ref) -> bool {
        let class = self.header(array).class;
        class == ClassIndex::OBJECT_ARRAY
            || value.is_null()
            || matches!(code.class(class).element, Some(of) if self.is_instance(code, value, of))
    }

    pub(super) fn field(&self, object: Ref, index: usize) -> Word {
        let fields = self.words.get(self.header(object).range());
        Word(fields.and_then(|fields| fields.get(index)).copied().unwrap_or_default())
    }

    pub(super) fn set_field(&mut self, object: Ref, index: usize, value: Word) {
        let range = self.header(object).range();
        if let Some(field) = self.words.get_mut(range).and_then(|fields| fields.get_mut(index)) {
            *field = value.0;
        }
    }

    /// The element of an array of `class`, at an index that is in range.
    pub(super) fn element(&self, class: &RuntimeClass, array: Ref, index: usize) -> Word {
        let at = self.header(array).start as usize + index;
        match Width::of(class) {
            Width::One => i32::from(self.bytes[at] as i8).into(),
            Width::Two if class.primitive == Some(Primitive::Char) => self.chars[at].into(),
            Width::Two => i32::from(self.chars[at] as i16).into(),
            Width::Four => Word(self.ints[at].into()),
            Width::Eight => Word(self.words[at]),
        }
    }

    pub(super) fn set_element(&mut self, width: Width, array: Ref, index: usize, value: Word) {
        let at = self.header(array).start as usize + index;
        with_arena!(self, width, arena => arena[at] = value.0 as _);
    }

    /// Copies between stretches that are in range. They may overlap.
    pub(super) fn copy(&mut self, width: Width, from: (Ref, usize), to: (Ref, usize), n: usize) {
        let [from, to] = [from, to].map(|(array, index)| self.header(array).start as usize + index);
        with_arena!(self, width, arena => arena.copy_within(from..from + n, to));
    }

    /// What a `String` or a `char[]` holds.
    pub(super) fn units(&self, object: Ref) -> &[u16] {
        self.chars.get(self.header(object).range()).unwrap_or_default()
    }

    /// A `String` or a `char[]`.
    pub(super) fn with_units(&mut self, class: ClassIndex, units: &[u16]) -> Ref {
        let start = self.chars.len();
        self.chars.extend_from_slice(units);
        self.adopt(class, Width::Two, start, units.len())
    }

    pub(super) fn duplicate(&mut self, width: Width, original: Ref) -> Ref {
        let header = self.header(original);
        let start = with_arena!(self, width, arena => {
            let start = arena.len();
            arena.extend_from_within(header.range());
            start
        });
        self.adopt(header.class, width, start, header.length as usize)
    }

    /// Frees what the roots do not lead to. A root may be any bits at all.
    pub(super) fn collect(&mut self, classes: &[RuntimeClass], roots: impl Iterator<Item = Ref>) {
        let alive = self.mark(classes, roots);
        self.sweep(classes, &alive);
        let room = (HEAP_LIMIT + HEAP_LIMIT / 8).saturating_sub(self.size);
        self.next_collection = self.size + self.size.min(room).max(LEAST_GROWTH);
    }

    fn mark(&self, classes: &[RuntimeClass], roots: impl Iterator<Item = Ref>) -> Vec<bool> {
        let mut alive = vec![false; self.headers.len()];
        let mut pending = Vec::new();
        let mut reach = |object: Ref, pending: &mut Vec<Ref>| {
            if let Some(mark @ false) = alive.get_mut(object.0 as usize) {
                *mark = true;
                pending.push(object);
            }
        };
        roots.for_each(|root| reach(root, &mut pending));
        while let Some(object) = pending.pop() {
            let header = self.header(object);
            let class = &classes[header.class.0 as usize];
            if class.primitive.is_some() {
                continue;
            }
            if class.element.is_none() {
                for (field, &bits) in class.fields.iter().zip(&self.words[header.range()]) {
                    if field.kind.is_none() {
                        reach(Word(bits).reference(), &mut pending);
                    }
                }
            } else {
                for &element in &self.ints[header.range()] {
                    reach(Ref(element), &mut pending);
                }
            }
        }
        alive
    }

    fn sweep(&mut self, classes: &[RuntimeClass], alive: &[bool]) {
        let mut ends = [0; Width::Eight as usize + 1];
        let mut kept = 0;
        self.size = 0;
        for place in 0..self.in_use {
            let object = self.order[place].0 as usize;
            let header = self.headers[object];
            if !alive[object] {
                self.headers[object] = Header::default();
                continue;
            }
            let width = Width::of(&classes[header.class.0 as usize]);
            let end = &mut ends[width as usize];
            if header.start as usize != *end {
                with_arena!(self, width, arena => arena.copy_within(header.range(), *end));
                self.headers[object].start = *end as u32;
            }
            *end += header.length as usize;
            self.size += OVERHEAD + header.length as usize * width as usize;
            self.order.swap(kept, place);
            kept += 1;
        }
        self.in_use = kept;
        for width in [Width::One, Width::Two, Width::Four, Width::Eight] {
            with_arena!(self, width, arena => arena.truncate(ends[width as usize]));
        }
    }
}
