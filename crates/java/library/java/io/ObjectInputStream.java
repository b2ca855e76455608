package java.io;

import java.internal.Host;
import java.internal.Mirror;
import java.lang.reflect.*;
import java.util.*;

/** Reads what an {@code ObjectOutputStream} wrote here. */
public class ObjectInputStream extends InputStream implements ObjectInput {
    /** How a JVM's stream begins. */
    private static final String FROM_A_JVM = "ACED0005";
    /** Keeps the place of an object that cannot be made before its parts. */
    private static final Object UNFINISHED = new Object();

    private final InputStream in;
    private final DataInputStream data = new DataInputStream(this);
    private final List<Object> objects = new ArrayList<>();
    private final Map<String, List<SerialClass>> lineages = new HashMap<>();
    /** A line that has been looked at, and not yet taken. */
    private SerialLine ahead;
    private String unreadData = "";
    private int dataPosition;
    /** The object and the class whose {@code readObject} is running. */
    private Object current;
    private SerialClass currentClass;

    public ObjectInputStream(InputStream in) throws IOException {
        this.in = in;
        byte[] start = new byte[4];
        new DataInputStream(in).readFully(start);
        String digits = String.format("%02X%02X%02X%02X", start[0], start[1], start[2], start[3]);
        if (FROM_A_JVM.equals(digits)) {
            Host.refuse("Reading objects that a real JVM wrote is not supported here. Write them here first.");
        }
        String begun = new String(start);
        SerialLine rest = SerialLine.HEADER.startsWith(begun) ? SerialLine.readFrom(in) : null;
        if (rest == null || !isHeader(new SerialLine(begun + rest.kind(), rest.detail()))) {
            throw new StreamCorruptedException("invalid stream header: " + digits);
        }
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        if (hasData() || isNext("end")) {
            throw new OptionalDataException(unreadData.length() - dataPosition);
        }
        SerialLine line = take();
        return switch (line.kind()) {
            case "null" -> null;
            case "same" -> earlier(Integer.parseInt(line.detail()));
            case "collection" -> readCollection(line.detail());
            case "array" -> readArray(Members.named(line.detail()));
            case "enum" -> numbered(constantOf(Members.named(line.detail()), take("name")));
            case "object" -> readInstance(line.detail());
            default -> {
                Object value = SerialValues.valueOf(line);
                if (value == null) {
                    throw unexpected(line);
                }
                yield numbered(value);
            }
        };
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        if (current == null) {
            throw new NotActiveException("not in call to readObject");
        }
        Object object = current;
        SerialClass owner = currentClass;
        Map<String, Object> values = readFieldValues();
        for (Field field : owner.fields) {
            if (values.containsKey(field.getName())) {
                SerialClass.set(field, object, checked(field, values.get(field.getName())));
            }
        }
        for (int place = 0; isNext("enclosing"); place++) {
            take();
            Mirror.setEnclosingObject(object, place, readObject());
        }
    }

    public int read() throws IOException {
        return hasData() ? unreadData.charAt(dataPosition++) : -1;
    }

    public int available() throws IOException {
        return hasData() ? unreadData.length() - dataPosition : 0;
    }

    public void readFully(byte[] bytes) throws IOException {
        data.readFully(bytes);
    }

    public void readFully(byte[] bytes, int offset, int length) throws IOException {
        data.readFully(bytes, offset, length);
    }

    public int skipBytes(int count) throws IOException {
        return data.skipBytes(count);
    }

    public boolean readBoolean() throws IOException {
        return data.readBoolean();
    }

    public byte readByte() throws IOException {
        return data.readByte();
    }

    public int readUnsignedByte() throws IOException {
        return data.readUnsignedByte();
    }

    public short readShort() throws IOException {
        return data.readShort();
    }

    public int readUnsignedShort() throws IOException {
        return data.readUnsignedShort();
    }

    public char readChar() throws IOException {
        return data.readChar();
    }

    public int readInt() throws IOException {
        return data.readInt();
    }

    public long readLong() throws IOException {
        return data.readLong();
    }

    public float readFloat() throws IOException {
        return data.readFloat();
    }

    public double readDouble() throws IOException {
        return data.readDouble();
    }

    public String readUTF() throws IOException {
        return data.readUTF();
    }

    public void close() throws IOException {
        in.close();
    }

    private static boolean isHeader(SerialLine line) {
        return SerialLine.HEADER.equals(line.kind() + " " + line.detail());
    }

    private static StreamCorruptedException unexpected(SerialLine line) {
        return new StreamCorruptedException("invalid type code: " + (isHeader(line) ? "AC" : line.kind()));
    }

    private boolean isNext(String kind) throws IOException {
        if (ahead == null) {
            ahead = SerialLine.readFrom(in);
        }
        return ahead != null && ahead.is(kind);
    }

    private SerialLine take() throws IOException {
        boolean isAborted = isNext("aborted");
        SerialLine line = ahead;
        ahead = null;
        if (line == null) {
            throw new EOFException();
        }
        if (isAborted) {
            objects.clear();
            throw new WriteAbortedException("writing aborted", new NotSerializableException(line.detail()));
        }
        return line;
    }

    private String take(String kind) throws IOException {
        SerialLine line = take();
        if (!line.is(kind)) {
            throw unexpected(line);
        }
        return line.detail();
    }

    private boolean hasData() throws IOException {
        while (dataPosition == unreadData.length() && (isNext("data") || isNext("reset"))) {
            if (isNext("reset")) {
                objects.clear();
            }
            unreadData = take().detail();
            dataPosition = 0;
        }
        return dataPosition < unreadData.length();
    }

    private Object numbered(Object object) {
        objects.add(object);
        return object;
    }

    private Object earlier(int number) {
        if (objects.get(number) == UNFINISHED) {
            Host.refuse("Reading a record or a fixed collection that leads back to itself is not supported here.");
        }
        return objects.get(number);
    }

    private Object readCollection(String kind) throws IOException, ClassNotFoundException {
        int number = objects.size();
        objects.add(UNFINISHED);
        Comparator<Object> comparator = (Comparator<Object>) readObject();
        int size = Integer.parseInt(take("size"));
        Object empty = SerialCollections.empty(kind, comparator, size);
        objects.set(number, empty == null ? UNFINISHED : empty);
        List<Object> items = new ArrayList<>();
        while (items.size() < size) {
            items.add(readObject());
        }
        objects.set(number, empty == null ? SerialCollections.fixed(kind, items) : SerialCollections.filled(empty, items));
        return objects.get(number);
    }

    private Object readArray(Class<?> type) throws IOException, ClassNotFoundException {
        int size = Integer.parseInt(take("size"));
        Object array = numbered(Mirror.newArray(type.getComponentType(), size));
        for (int i = 0; i < size; i++) {
            Array.set(array, i, readObject());
        }
        return array;
    }

    private static Object constantOf(Class<?> type, String name) throws InvalidObjectException {
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new InvalidObjectException("enum constant " + name + " does not exist in " + type);
    }

    private Object readInstance(String name) throws IOException, ClassNotFoundException {
        if (!lineages.containsKey(name)) {
            lineages.put(name, SerialClass.lineageOf(Members.named(name)));
        }
        List<SerialClass> lineage = lineages.get(name);
        if (lineage.isEmpty()) {
            throw new InvalidClassException(name, "class invalid for deserialization");
        }
        int number = objects.size();
        SerialClass own = lineage.getLast();
        Object object = numbered(own.type.isRecord() ? UNFINISHED : own.blank());
        if (object == UNFINISHED) {
            object = readRecord(own);
        } else if (object instanceof Externalizable external) {
            readVersion(own);
            external.readExternal(this);
            skipToEnd();
        } else {
            readState(object, lineage);
        }
        objects.set(number, SerialClass.substitute("readResolve", object, lineage));
        return objects.get(number);
    }

    private void readState(Object object, List<SerialClass> lineage) throws IOException, ClassNotFoundException {
        Object outerObject = current;
        SerialClass outerClass = currentClass;
        try {
            for (SerialClass each : lineage) {
                readVersion(each);
                current = object;
                currentClass = each;
                if (!each.callsHook("readObject", object, ObjectInputStream.class, this)) {
                    defaultReadObject();
                }
                skipToEnd();
            }
        } finally {
            current = outerObject;
            currentClass = outerClass;
        }
    }

    private Object readRecord(SerialClass owner) throws IOException, ClassNotFoundException {
        take("version");
        Map<String, Object> values = readFieldValues();
        skipToEnd();
        List<Class<?>> types = new ArrayList<>();
        List<Object> arguments = new ArrayList<>();
        for (Field field : Members.declaredFields(owner.type)) {
            if (!field.isStatic()) {
                types.add(field.getType());
                arguments.add(checked(field, values.get(field.getName())));
            }
        }
        try {
            Constructor<?> canonical = owner.type.getDeclaredConstructor(types.toArray(new Class<?>[0]));
            return canonical.call(null, arguments.toArray());
        } catch (ReflectiveOperationException failure) {
            throw (InvalidObjectException) new InvalidObjectException(failure.getCause().getMessage()).initCause(failure.getCause());
        }
    }

    private void readVersion(SerialClass owner) throws IOException {
        long version = Long.parseLong(take("version"));
        if (version != owner.version) {
            throw new InvalidClassException(owner.type.getName(), "local class incompatible: stream classdesc serialVersionUID = "
                + version + ", local class serialVersionUID = " + owner.version);
        }
    }

    private Map<String, Object> readFieldValues() throws IOException, ClassNotFoundException {
        Map<String, Object> values = new HashMap<>();
        while (isNext("field")) {
            values.put(take().detail(), readObject());
        }
        return values;
    }

    /** The class may have changed since the value was written. */
    private static Object checked(Field field, Object value) throws InvalidClassException {
        if (value == null ? field.getType().isPrimitive() : !Mirror.wrapper(field.getType()).isInstance(value)) {
            throw new InvalidClassException(field.getDeclaringClass().getName(), "incompatible types for field " + field.getName());
        }
        return value;
    }

    /** Passes over what a class wrote for itself, and has not read. */
    private void skipToEnd() throws IOException, ClassNotFoundException {
        while (hasData() || !isNext("end")) {
            if (hasData()) {
                dataPosition = unreadData.length();
            } else if (isNext("field") || isNext("enclosing")) {
                take();
            } else {
                readObject();
            }
        }
        take();
    }
}
