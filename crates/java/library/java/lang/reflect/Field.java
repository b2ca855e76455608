package java.lang.reflect;

import java.internal.Mirror;

/** A field of one of the program's classes. */
public final class Field extends AccessibleObject implements Member {
    Field(Class<?> owner, Object[] description) {
        super(owner, description);
    }

    public Object get(Object target) throws IllegalAccessException {
        checkTarget(target);
        return Mirror.call(numbers[1], target, null);
    }

    public void set(Object target, Object value) throws IllegalAccessException {
        checkTarget(target);
        if (Modifier.isFinal(numbers[0]) && (isStatic() || !isAccessible() || owner.isRecord())) {
            throw new IllegalAccessException(cannotSet(value));
        }
        Class<?> type = getType();
        Object stored = type.isPrimitive() ? Mirror.widened(value, type) : value;
        if (type.isPrimitive() ? stored == null : value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException(cannotSet(value));
        }
        Mirror.call(numbers[2], target, new Object[] {stored});
    }

    public boolean getBoolean(Object target) throws IllegalAccessException {
        return (Boolean) read(target, boolean.class);
    }

    public void setBoolean(Object target, boolean value) throws IllegalAccessException {
        set(target, value);
    }

    public byte getByte(Object target) throws IllegalAccessException {
        return (Byte) read(target, byte.class);
    }

    public void setByte(Object target, byte value) throws IllegalAccessException {
        set(target, value);
    }

    public char getChar(Object target) throws IllegalAccessException {
        return (Character) read(target, char.class);
    }

    public void setChar(Object target, char value) throws IllegalAccessException {
        set(target, value);
    }

    public short getShort(Object target) throws IllegalAccessException {
        return (Short) read(target, short.class);
    }

    public void setShort(Object target, short value) throws IllegalAccessException {
        set(target, value);
    }

    public int getInt(Object target) throws IllegalAccessException {
        return (Integer) read(target, int.class);
    }

    public void setInt(Object target, int value) throws IllegalAccessException {
        set(target, value);
    }

    public long getLong(Object target) throws IllegalAccessException {
        return (Long) read(target, long.class);
    }

    public void setLong(Object target, long value) throws IllegalAccessException {
        set(target, value);
    }

    public float getFloat(Object target) throws IllegalAccessException {
        return (Float) read(target, float.class);
    }

    public void setFloat(Object target, float value) throws IllegalAccessException {
        set(target, value);
    }

    public double getDouble(Object target) throws IllegalAccessException {
        return (Double) read(target, double.class);
    }

    public void setDouble(Object target, double value) throws IllegalAccessException {
        set(target, value);
    }

    public Class<?> getType() {
        return (Class<?>) description[3];
    }

    public boolean isEnumConstant() {
        return (numbers[0] & Mirror.ENUM) != 0;
    }

    @Override
    public Class<?> getDeclaringClass() {
        return owner;
    }

    @Override
    public String getName() {
        return (String) description[0];
    }

    @Override
    public int getModifiers() {
        return numbers[0];
    }

    @Override
    public boolean isSynthetic() {
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Field that && owner == that.owner && getName().equals(that.getName());
    }

    @Override
    public int hashCode() {
        return owner.getName().hashCode() ^ getName().hashCode();
    }

    @Override
    public String toString() {
        return withSpace(numbers[0]) + getType().getTypeName() + " " + owner.getName() + "." + getName();
    }

    private Object read(Object target, Class<?> primitive) throws IllegalAccessException {
        Object value = getType().isPrimitive() ? Mirror.widened(get(target), primitive) : null;
        if (value == null) {
            throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + owner.getName()
                + "." + getName() + "\" with illegal data type conversion to " + primitive);
        }
        return value;
    }

    private void checkTarget(Object target) throws IllegalAccessException {
        checkAccess();
        if (!isStatic() && !owner.isAssignableFrom(target.getClass())) {
            throw new IllegalArgumentException(cannotSet(target));
        }
    }

    private String cannotSet(Object value) {
        return "Can not set " + withSpace(numbers[0] & (Modifier.STATIC | Modifier.FINAL)) + getType().getName() + " field "
            + owner.getName() + "." + getName() + " to " + (value == null ? "null value" : value.getClass().getName());
    }
}
