package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The older list, whose capacity shows and whose exceptions have messages of their own. */
public class Vector<E>
    extends AbstractList<E>
    implements List<E>, RandomAccess, Cloneable, Serializable
{
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10, 0);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        elementData = new Object[Checks.capacity(capacity)];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        Object[] given = source.toArray();
        elementCount = given.length;
        elementData = Lists.resized(given, elementCount, elementCount);
    }

    public int size() {
        return elementCount;
    }

    public boolean isEmpty() {
        return elementCount == 0;
    }

    public int capacity() {
        return elementData.length;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > 0) {
            reserve(capacity);
            modCount++;
        }
    }

    public void trimToSize() {
        elementData = Lists.resized(elementData, elementCount, elementCount);
        modCount++;
    }

    public void setSize(int size) {
        reserve(size);
        for (int i = size; i < elementCount; i++) {
            elementData[i] = null;
        }
        elementCount = size;
        modCount++;
    }

    public E get(int index) {
        return read(index);
    }

    public E elementAt(int index) {
        checkBelowCount(index);
        return (E) elementData[index];
    }

    public E firstElement() {
        return cursorElement(0);
    }

    public E lastElement() {
        return cursorElement(elementCount - 1);
    }

    public E set(int index, E element) {
        E old = read(index);
        elementData[index] = element;
        return old;
    }

    public void setElementAt(E element, int index) {
        checkBelowCount(index);
        elementData[index] = element;
    }

    public boolean add(E element) {
        append(element);
        return true;
    }

    public void addElement(E element) {
        append(element);
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public void insertElementAt(E element, int index) {
        if (index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        }
        insertAll(index, new Object[] { element });
    }

    public boolean addAll(Collection<? extends E> added) {
        return insertAll(elementCount, added.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        if (index < 0 || index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return insertAll(index, added.toArray());
    }

    public E remove(int index) {
        modCount++;
        E removed = read(index);
        cut(index, index + 1);
        return removed;
    }

    public boolean remove(Object target) {
        return removeElement(target);
    }

    public boolean removeElement(Object target) {
        modCount++;
        int index = indexOf(target);
        if (index >= 0) {
            removeElementAt(index);
        }
        return index >= 0;
    }

    public void removeElementAt(int index) {
        checkBelowCount(index);
        if (index < 0) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        cut(index, index + 1);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return removeMatching(unwanted);
    }

    boolean removeMatching(Predicate<? super E> unwanted) {
        int revision = modCount;
        Object[] kept = Lists.<E>survivors(elementData, elementCount, unwanted);
        Checks.unchanged(modCount, revision);
        if (kept.length == elementCount) {
            return false;
        }
        System.arraycopy(kept, 0, elementData, 0, kept.length);
        cut(kept.length, elementCount);
        return true;
    }

    public void removeAllElements() {
        cut(0, elementCount);
    }

    public void clear() {
        removeAllElements();
    }

    protected void removeRange(int from, int to) {
        cut(from, to);
    }

    public boolean contains(Object target) {
        return indexOf(target, 0) >= 0;
    }

    public int indexOf(Object target) {
        return indexOf(target, 0);
    }

    public int indexOf(Object target, int from) {
        return Lists.indexOf(elementData, from, elementCount, target);
    }

    public int lastIndexOf(Object target) {
        return lastIndexOf(target, elementCount - 1);
    }

    public int lastIndexOf(Object target, int last) {
        if (last >= elementCount) {
            throw new IndexOutOfBoundsException(last + " >= " + elementCount);
        }
        return Lists.lastIndexOf(elementData, last, target);
    }

    public Object[] toArray() {
        return Lists.resized(elementData, elementCount, elementCount);
    }

    public void copyInto(Object[] array) {
        System.arraycopy(elementData, 0, array, 0, elementCount);
    }

    public ListIterator<E> listIterator() {
        return new IndexCursor<E>(this, 0);
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return new IndexCursor<E>(this, index);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int position;

            public boolean hasMoreElements() {
                return position < elementCount;
            }

            public E nextElement() {
                if (position >= elementCount) {
                    throw new NoSuchElementException("Vector Enumeration");
                }
                return (E) elementData[position++];
            }
        };
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int revision = modCount;
        for (int i = 0; i < elementCount && modCount == revision; i++) {
            action.accept((E) elementData[i]);
        }
        Checks.unchanged(modCount, revision);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int revision = modCount;
        for (int i = 0; i < elementCount && modCount == revision; i++) {
            elementData[i] = operator.apply((E) elementData[i]);
        }
        Checks.unchanged(modCount++, revision);
    }

    public void sort(Comparator<? super E> order) {
        int revision = modCount;
        StableSort.sort(elementData, 0, elementCount, order);
        Checks.unchanged(modCount++, revision);
    }

    public Object clone() {
        Vector<E> copy = (Vector<E>) cloneFields();
        copy.elementData = Lists.resized(elementData, elementCount, elementCount);
        return copy;
    }

    final int cursorLimit() {
        return elementCount;
    }

    final E cursorElement(int index) {
        if (index < 0 || index >= elementCount) {
            throw new NoSuchElementException();
        }
        return (E) elementData[index];
    }

    private E read(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return (E) elementData[index];
    }

    private void cut(int from, int to) {
        elementCount = Lists.cut(elementData, elementCount, from, to);
        modCount++;
    }

    private void checkBelowCount(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        }
    }

    private void reserve(int needed) {
        int capacity = elementData.length;
        if (needed > capacity) {
            int roomy = capacity + (capacityIncrement > 0 ? capacityIncrement : capacity);
            elementData = Lists.resized(elementData, elementCount, Math.max(needed, roomy));
        }
    }

    private void append(E element) {
        if (elementCount == elementData.length) {
            reserve(elementCount + 1);
        }
        elementData[elementCount++] = element;
        modCount++;
    }

    private boolean insertAll(int index, Object[] added) {
        modCount++;
        reserve(elementCount + added.length);
        System.arraycopy(
            elementData,
            index,
            elementData,
            index + added.length,
            elementCount - index
        );
        System.arraycopy(added, 0, elementData, index, added.length);
        elementCount += added.length;
        return added.length > 0;
    }
}
