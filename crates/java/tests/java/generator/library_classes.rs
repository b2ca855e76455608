//! Subclasses of the library's classes, which show which of its own methods each class calls.

use crate::dice::Dice;

const CALLS: usize = 10;

/// Methods are `result name(parameter, …)`, with `;` between them. [`PARAMETERS`] has the rest.
struct Class {
    /// As it stands after `new`.
    creation: &'static str,
    /// A statement that gives `it` something to hold.
    filling: &'static str,
    methods: &'static [&'static str],
}

const COLLECTION: &str = "boolean add(Integer); boolean addAll(Collection); boolean remove(Object); \
    boolean contains(Object); boolean containsAll(Any); boolean removeAll(Any); \
    boolean retainAll(Any); boolean removeIf(Predicate); void forEach(Consumer); int size(); \
    boolean isEmpty(); void clear(); String toString()";
const ITERABLE: &str = "Iterator<Integer> iterator()";
const ENDS: &str = "Integer getFirst(); Integer getLast(); Integer removeFirst(); \
    Integer removeLast(); void addFirst(Integer); void addLast(Integer)";
const LIST: &str = "Integer get(int); Integer set(int, Integer); void add(int, Integer); \
    Integer remove(int); int indexOf(Object); int lastIndexOf(Object); int hashCode(); \
    boolean addAll(int, Collection); void replaceAll(Operator); void sort(Comparator); \
    ListIterator<Integer> listIterator(); ListIterator<Integer> listIterator(int); \
    List<Integer> subList(int, int)";
const QUEUE: &str = "boolean offer(Integer); Integer poll(); Integer peek(); Integer element(); \
    Integer remove()";
const DEQUE: &str = "void push(Integer); Integer pop(); boolean offerFirst(Integer); \
    boolean offerLast(Integer); Integer pollFirst(); Integer pollLast(); Integer peekFirst(); \
    Integer peekLast(); boolean removeFirstOccurrence(Object); boolean removeLastOccurrence(Object)";
const STACK: &str = "Integer push(Integer); Integer pop(); Integer peek(); boolean empty(); \
    int search(Object); void addElement(Integer); Integer elementAt(int); void removeElementAt(int)";
const SORTED_SET: &str = "Integer first(); Integer last(); Integer floor(Integer); \
    Integer higher(Integer); Integer pollFirst(); Integer pollLast()";
const MAP: &str = "Integer put(Integer, Integer); Integer get(Object); Integer remove(Object); \
    Integer getOrDefault(Object, Integer); Integer putIfAbsent(Integer, Integer); void putAll(Map); \
    boolean containsKey(Object); boolean containsValue(Object); boolean remove(Object, Object); \
    Integer replace(Integer, Integer); boolean replace(Integer, Integer, Integer); \
    Integer merge(Integer, Integer, BiFunction); Integer compute(Integer, BiFunction); \
    Integer computeIfAbsent(Integer, Function); Integer computeIfPresent(Integer, BiFunction); \
    void replaceAll(BiFunction); int size(); boolean isEmpty(); void clear(); String toString()";
const VIEWS: &str = "Set<Integer> keySet(); Collection<Integer> values(); \
    Set<Map.Entry<Integer,Integer>> entrySet()";
const LINKED_MAP: &str = "Integer putFirst(Integer, Integer); Integer putLast(Integer, Integer)";
const RANDOM: &str = "int next(int); int nextInt(); int nextInt(int); int nextInt(int, int); \
    long nextLong(); long nextLong(long); boolean nextBoolean(); float nextFloat(); \
    double nextDouble(); double nextDouble(double); double nextGaussian(); void setSeed(long)";
const THROWABLE: &str = "String getMessage(); String getLocalizedMessage(); String toString(); \
    Throwable getCause()";
const PRINTER: &str = "void print(String); void print(int); void print(char); void print(Object); \
    void println(); void println(String); void println(int); void println(double); \
    void println(Object); void flush()";
const WRITER: &str = "void write(String); void write(int)";

const ADDING: &str = "for (int k = 1; k < 6; k++) it.add(k * 3 % 7);";
const PUTTING: &str = "for (int k = 1; k < 6; k++) it.put(k * 3 % 7, k);";

const fn class(
    creation: &'static str,
    filling: &'static str,
    methods: &'static [&'static str],
) -> Class {
    Class { creation, filling, methods }
}

const CLASSES: &[Class] = &[
    class("ArrayList<Integer>()", ADDING, &[COLLECTION, ITERABLE, ENDS, LIST]),
    class("ArrayList<Integer>(List.of(4, 2))", ADDING, &[COLLECTION, ITERABLE, ENDS, LIST]),
    class(
        "LinkedList<Integer>(List.of(4))",
        ADDING,
        &[COLLECTION, ITERABLE, ENDS, LIST, QUEUE, DEQUE],
    ),
    class("Stack<Integer>()", ADDING, &[COLLECTION, ITERABLE, ENDS, LIST, STACK]),
    class("ArrayDeque<Integer>(List.of(4))", ADDING, &[COLLECTION, ITERABLE, ENDS, QUEUE, DEQUE]),
    class("PriorityQueue<Integer>()", ADDING, &[COLLECTION, ITERABLE, QUEUE]),
    class("HashSet<Integer>(List.of(4))", ADDING, &[COLLECTION, ITERABLE]),
    class("LinkedHashSet<Integer>()", ADDING, &[COLLECTION, ENDS]),
    class("TreeSet<Integer>(List.of(4))", ADDING, &[COLLECTION, ITERABLE, SORTED_SET]),
    class("HashMap<Integer, Integer>(Map.of(4, 2))", PUTTING, &[MAP, VIEWS]),
    class("LinkedHashMap<Integer, Integer>(8, 1, true)", PUTTING, &[MAP, LINKED_MAP]),
    class("TreeMap<Integer, Integer>(Map.of(4, 2))", PUTTING, &[MAP, VIEWS]),
    class("Random(captured)", "", &[RANDOM]),
    class("Random()", "it.setSeed(1); trail.setLength(0);", &[RANDOM]),
    class("RuntimeException(\"lost\", new Error())", "", &[THROWABLE]),
    class("PrintStream(System.out)", "", &[PRINTER]),
    class("PrintWriter(System.out, true)", "", &[PRINTER, WRITER]),
];

/// A parameter's short name, its type, and an argument, in which `#` is a small number.
const PARAMETERS: &[(&str, &str, &str)] = &[
    ("int", "int", "#"),
    ("long", "long", "#L"),
    ("double", "double", "#.5"),
    ("char", "char", "'#'"),
    ("String", "String", "\"text #\""),
    ("Integer", "Integer", "Integer.valueOf(#)"),
    ("Object", "Object", "(Object) #"),
    ("Any", "Collection<?>", "List.of(#, 3, 6)"),
    ("Collection", "Collection<? extends Integer>", "List.of(#, 9)"),
    ("Map", "Map<? extends Integer, ? extends Integer>", "Map.of(#, 9)"),
    ("Predicate", "Predicate<? super Integer>", "v -> v == #"),
    ("Consumer", "Consumer<? super Integer>", "v -> mark(\"each\", v)"),
    ("Operator", "UnaryOperator<Integer>", "v -> v + #"),
    ("Comparator", "Comparator<? super Integer>", "(v, w) -> w - v"),
    ("Function", "Function<? super Integer, ? extends Integer>", "v -> v + #"),
    (
        "BiFunction",
        "BiFunction<? super Integer, ? super Integer, ? extends Integer>",
        "(v, w) -> v == # ? null : Integer.valueOf(v + 1)",
    ),
];

struct Method {
    result: &'static str,
    name: &'static str,
    /// The type of each, and an argument.
    parameters: Vec<(&'static str, &'static str)>,
}

impl Method {
    fn parse(signature: &'static str) -> Self {
        let (head, list) = signature.trim_end_matches(')').split_once('(').unwrap();
        let (result, name) = head.trim().split_once(' ').unwrap();
        let mut parameters = Vec::new();
        for short in list.split_terminator(", ") {
            let (_, ty, argument) = PARAMETERS.iter().find(|row| row.0 == short).unwrap();
            parameters.push((*ty, *argument));
        }
        Self { result, name, parameters }
    }

    fn marking_override(&self) -> String {
        let Self { result, name, parameters } = self;
        let names: Vec<_> = (0..parameters.len()).map(|at| format!("p{at}")).collect();
        let declared: Vec<_> =
            parameters.iter().zip(&names).map(|((ty, _), name)| format!("{ty} {name}")).collect();
        format!(
            "            @Override public {result} {name}({}) {{ mark(\"{name}\", {}); {}super.{name}({}); }}\n",
            declared.join(", "),
            parameters.len(),
            if *result == "void" { "" } else { "return " },
            names.join(", ")
        )
    }

    fn call(&self, dice: &mut Dice) -> String {
        let mut arguments = Vec::new();
        for (_, argument) in &self.parameters {
            arguments.push(argument.replace('#', &dice.below(7).to_string()));
        }
        let call = format!("it.{}({})", self.name, arguments.join(", "));
        match self.result {
            "void" => format!("{call}; show(\"\");"),
            iterator if iterator.contains("Iterator") => {
                format!("var cursor = {call}; show(cursor.next()); cursor.remove();")
            }
            _ => format!("show({call});"),
        }
    }
}

/// A block that makes an object of an anonymous subclass, and calls its methods.
pub(super) fn block(dice: &mut Dice) -> String {
    let class = dice.pick(CLASSES);
    let signatures = class.methods.iter().flat_map(|group| group.split(';'));
    let mut methods: Vec<_> = signatures.map(Method::parse).collect();
    let mut text = format!("        {{ var it = new {} {{\n", class.creation);
    for method in &methods {
        if dice.below(2) == 0 {
            text += &method.marking_override();
        }
    }
    text += &format!("        }};\n        {}\n", class.filling);
    // It is protected, unless it happens to have been overridden.
    methods.retain(|method| method.name != "next");
    for _ in 0..CALLS {
        let call = dice.pick(&methods).call(dice);
        text += &format!(
            "        try {{ {call} }} catch (RuntimeException e) {{ show(e.getClass().getName()); }}\n"
        );
    }
    text + "        }\n"
}
