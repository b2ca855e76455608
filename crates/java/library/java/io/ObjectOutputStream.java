package java.io;

import java.internal.Mirror;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes objects, and all that they refer to, as {@code SerialLine}s. */
public class ObjectOutputStream extends OutputStream implements ObjectOutput {
    private final OutputStream out;
    /** Primitives wait here until an object follows, or the stream is flushed. */
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
    private final DataOutputStream data = new DataOutputStream(waiting);
    private final Map<Identity, Integer> numbers = new HashMap<>();
    private final Map<Class<?>, List<SerialClass>> lineages = new HashMap<>();
    private int written;
    private int depth;
    /** The object and the class whose {@code writeObject} is running. */
    private Object current;
    private SerialClass currentClass;

    private record Identity(Object object) {
        public boolean equals(Object other) {
            return other instanceof Identity that && object == that.object;
        }

        public int hashCode() {
            return System.identityHashCode(object);
        }
    }

    public ObjectOutputStream(OutputStream out) throws IOException {
        this.out = out;
        writeStreamHeader();
    }

    protected void writeStreamHeader() throws IOException {
        out.write((SerialLine.HEADER + "\n").getBytes());
    }

    public final void writeObject(Object object) throws IOException {
        depth++;
        try {
            writeAny(object);
        } catch (NotSerializableException fault) {
            if (depth == 1) {
                line("aborted", "" + fault.getMessage());
                forget();
            }
            throw fault;
        } finally {
            depth--;
        }
    }

    public void defaultWriteObject() throws IOException {
        if (current == null) {
            throw new NotActiveException("not in call to writeObject");
        }
        writeFields(current, currentClass);
    }

    public void reset() throws IOException {
        if (depth > 0) {
            throw new IOException("stream active");
        }
        line("reset", "");
        forget();
    }

    public void write(int value) throws IOException {
        data.write(value);
    }

    public void write(byte[] bytes) throws IOException {
        data.write(bytes);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        data.write(bytes, offset, length);
    }

    public void writeBoolean(boolean value) throws IOException {
        data.writeBoolean(value);
    }

    public void writeByte(int value) throws IOException {
        data.writeByte(value);
    }

    public void writeShort(int value) throws IOException {
        data.writeShort(value);
    }

    public void writeChar(int value) throws IOException {
        data.writeChar(value);
    }

    public void writeInt(int value) throws IOException {
        data.writeInt(value);
    }

    public void writeLong(long value) throws IOException {
        data.writeLong(value);
    }

    public void writeFloat(float value) throws IOException {
        data.writeFloat(value);
    }

    public void writeDouble(double value) throws IOException {
        data.writeDouble(value);
    }

    public void writeBytes(String text) throws IOException {
        data.writeBytes(text);
    }

    public void writeChars(String text) throws IOException {
        data.writeChars(text);
    }

    public void writeUTF(String text) throws IOException {
        data.writeUTF(text);
    }

    public void flush() throws IOException {
        writeWaiting();
        out.flush();
    }

    public void close() throws IOException {
        flush();
        out.close();
    }

    private void forget() {
        numbers.clear();
        written = 0;
    }

    private void line(String kind, String detail) throws IOException {
        writeWaiting();
        new SerialLine(kind, detail).writeTo(out);
    }

    private void writeWaiting() throws IOException {
        if (waiting.size() > 0) {
            StringBuilder units = new StringBuilder();
            for (byte each : waiting.toByteArray()) {
                units.append((char) (each & 0xff));
            }
            waiting.reset();
            new SerialLine("data", units.toString()).writeTo(out);
        }
    }

    private List<SerialClass> lineageOf(Object object) {
        return lineages.computeIfAbsent(object.getClass(), SerialClass::lineageOf);
    }

    private void writeAny(Object original) throws IOException {
        Object object = original;
        boolean isOwn = object instanceof Serializable && Mirror.isOwn(object.getClass()) && !(object instanceof Enum);
        if (isOwn && !numbers.containsKey(new Identity(object))) {
            object = SerialClass.substitute("writeReplace", object, lineageOf(object));
        }
        Integer number = numbers.get(new Identity(object));
        if (object == null) {
            line("null", "");
        } else if (number != null) {
            line("same", "" + number);
        } else if (object instanceof Serializable) {
            numbers.put(new Identity(original), written);
            numbers.put(new Identity(object), written++);
            writeNew(object);
        } else {
            throw new NotSerializableException(object.getClass().getName());
        }
    }

    private void writeNew(Object object) throws IOException {
        Class<?> type = object.getClass();
        SerialLine value = Mirror.isOwn(type) ? null : SerialValues.lineOf(object);
        String collection = SerialCollections.kindOf(object);
        if (value != null) {
            line(value.kind(), value.detail());
        } else if (collection != null) {
            line("collection", collection);
            writeAny(SerialCollections.comparatorOf(object));
            List<Object> items = SerialCollections.itemsOf(object);
            line("size", "" + items.size());
            for (Object item : items) {
                writeAny(item);
            }
        } else if (type.isArray()) {
            line("array", type.getName());
            line("size", "" + Array.getLength(object));
            for (int i = 0; i < Array.getLength(object); i++) {
                writeAny(Array.get(object, i));
            }
        } else if (object instanceof Enum<?> constant && Mirror.isOwn(type)) {
            line("enum", (type.getSuperclass() == (Object) Enum.class ? type : type.getSuperclass()).getName());
            line("name", constant.name());
        } else {
            writeInstance(object, lineageOf(object));
        }
    }

    private void writeInstance(Object object, List<SerialClass> lineage) throws IOException {
        line("object", object.getClass().getName());
        if (object instanceof Externalizable external) {
            line("version", "" + lineage.getLast().version);
            external.writeExternal(this);
            line("end", "");
            return;
        }
        Object outerObject = current;
        SerialClass outerClass = currentClass;
        try {
            for (SerialClass each : lineage) {
                line("version", "" + each.version);
                current = object;
                currentClass = each;
                if (!each.callsHook("writeObject", object, ObjectOutputStream.class, this)) {
                    writeFields(object, each);
                }
                line("end", "");
            }
        } finally {
            current = outerObject;
            currentClass = outerClass;
        }
    }

    private void writeFields(Object object, SerialClass owner) throws IOException {
        for (Field field : owner.fields) {
            line("field", field.getName());
            writeAny(SerialClass.get(field, object));
        }
        for (Object enclosing : Mirror.enclosingObjects(object)) {
            line("enclosing", "");
            writeAny(enclosing);
        }
    }
}
