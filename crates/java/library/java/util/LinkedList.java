package java.util;

import java.io.Serializable;

/** A ring of links around one that holds nothing. A reversed view walks the same ring backwards. */
public class LinkedList<E>
    extends AbstractSequentialList<E>
    implements List<E>, Deque<E>, Cloneable, Serializable
{
    private Link<E> anchor;
    private int size;
    /** The list that keeps the size and the count of changes: this one, unless it is a view. */
    private LinkedList<E> owner;
    private final boolean backwards;

    private static final class Link<E> {
        E element;
        Link<E> previous;
        Link<E> next;
    }

    public LinkedList() {
        backwards = false;
        startRing();
    }

    public LinkedList(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    private LinkedList(LinkedList<E> owner, boolean backwards) {
        this.owner = owner;
        this.backwards = backwards;
        anchor = owner.anchor;
    }

    public int size() {
        return owner.size;
    }

    public E get(int index) {
        return elementLink(index).element;
    }

    public E set(int index, E element) {
        Link<E> link = elementLink(index);
        E old = link.element;
        link.element = element;
        return old;
    }

    public boolean add(E element) {
        insertBefore(anchor, element);
        return true;
    }

    public void add(int index, E element) {
        insertBefore(positionLink(index), element);
    }

    public boolean addAll(Collection<? extends E> added) {
        return addAll(owner.size, added);
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        Link<E> successor = positionLink(index);
        Object[] elements = added.toArray();
        for (Object element : elements) {
            insertBefore(successor, (E) element);
        }
        return elements.length > 0;
    }

    public void addFirst(E element) {
        insertBefore(after(anchor), element);
    }

    public void addLast(E element) {
        insertBefore(anchor, element);
    }

    public boolean offer(E element) {
        return add(element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) {
        addFirst(element);
    }

    public E getFirst() {
        return existing(after(anchor)).element;
    }

    public E getLast() {
        return existing(before(anchor)).element;
    }

    public E element() {
        return getFirst();
    }

    public E peek() {
        return after(anchor).element;
    }

    public E peekFirst() {
        return after(anchor).element;
    }

    public E peekLast() {
        return before(anchor).element;
    }

    public E remove(int index) {
        return unlink(elementLink(index));
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E removeFirst() {
        return unlink(existing(after(anchor)));
    }

    public E removeLast() {
        return unlink(existing(before(anchor)));
    }

    public E poll() {
        return owner.size == 0 ? null : unlink(after(anchor));
    }

    public E pollFirst() {
        return owner.size == 0 ? null : unlink(after(anchor));
    }

    public E pollLast() {
        return owner.size == 0 ? null : unlink(before(anchor));
    }

    public boolean remove(Object target) {
        return removeNextEqual(new Cursor(0), target);
    }

    public boolean removeFirstOccurrence(Object target) {
        return remove(target);
    }

    public boolean removeLastOccurrence(Object target) {
        return removeNextEqual(Lists.backwards(new Cursor(owner.size)), target);
    }

    public boolean contains(Object target) {
        return indexOf(target) >= 0;
    }

    public int indexOf(Object target) {
        Cursor cursor = new Cursor(0);
        return advancePast(cursor, target) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object target) {
        Cursor cursor = new Cursor(owner.size);
        return advancePast(Lists.backwards(cursor), target) ? cursor.nextIndex() : -1;
    }

    public Object[] toArray() {
        return gather(new Cursor(0), owner.size);
    }

    public void clear() {
        anchor.next = anchor;
        anchor.previous = anchor;
        owner.size = 0;
        owner.modCount++;
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(index);
    }

    public Iterator<E> descendingIterator() {
        return Lists.backwards(new Cursor(size()));
    }

    public LinkedList<E> reversed() {
        return backwards ? owner : new LinkedList<E>(this, true);
    }

    public Object clone() {
        if (backwards) {
            throw Checks.refuse("Cloning a reversed LinkedList is not supported here.");
        }
        LinkedList<E> copy = (LinkedList<E>) cloneFields();
        copy.startRing();
        for (Link<E> link = anchor.next; link != anchor; link = link.next) {
            copy.add(link.element);
        }
        return copy;
    }

    int listRevision() {
        return owner.modCount;
    }

    private void startRing() {
        owner = this;
        size = 0;
        anchor = new Link<E>();
        anchor.next = anchor;
        anchor.previous = anchor;
    }

    private Link<E> after(Link<E> link) {
        return backwards ? link.previous : link.next;
    }

    private Link<E> before(Link<E> link) {
        return backwards ? link.next : link.previous;
    }

    private Link<E> existing(Link<E> link) {
        if (link == anchor) {
            throw new NoSuchElementException();
        }
        return link;
    }

    private Link<E> elementLink(int index) {
        if (index < 0 || index >= owner.size) {
            throw backwards
                ? Checks.outOfBounds(index, owner.size)
                : Checks.outOfSize(index, owner.size);
        }
        return positionLink(index);
    }

    /** The link at an index, or the anchor for the size, reached from the nearer end. */
    private Link<E> positionLink(int index) {
        int count = owner.size;
        Checks.position(index, count);
        int ahead = backwards ? count - index : index + 1;
        Link<E> link = anchor;
        if (ahead <= count / 2) {
            for (int i = 0; i < ahead; i++) {
                link = link.next;
            }
        } else {
            for (int i = count; i >= ahead; i--) {
                link = link.previous;
            }
        }
        return link;
    }

    private void insertBefore(Link<E> successor, E element) {
        Link<E> link = new Link<E>();
        link.element = element;
        link.next = backwards ? successor.next : successor;
        link.previous = link.next.previous;
        link.previous.next = link;
        link.next.previous = link;
        owner.size++;
        owner.modCount++;
    }

    private E unlink(Link<E> link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
        owner.size--;
        owner.modCount++;
        return link.element;
    }

    private final class Cursor implements ListIterator<E> {
        private Link<E> upcoming;
        private Link<E> given;
        private int position;
        private int revision = owner.modCount;

        Cursor(int position) {
            upcoming = positionLink(position);
            this.position = position;
        }

        public boolean hasNext() {
            return position < owner.size;
        }

        public boolean hasPrevious() {
            return position > 0;
        }

        public int nextIndex() {
            return position;
        }

        public int previousIndex() {
            return position - 1;
        }

        public E next() {
            Checks.unchanged(owner.modCount, revision);
            given = existing(upcoming);
            upcoming = after(given);
            position++;
            return given.element;
        }

        public E previous() {
            Checks.unchanged(owner.modCount, revision);
            given = existing(before(upcoming));
            upcoming = given;
            position--;
            return given.element;
        }

        public void remove() {
            Checks.unchanged(owner.modCount, revision);
            if (given == null) {
                throw new IllegalStateException();
            }
            if (given == upcoming) {
                upcoming = after(given);
            } else {
                position--;
            }
            unlink(given);
            given = null;
            revision = owner.modCount;
        }

        public void set(E element) {
            if (given == null) {
                throw new IllegalStateException();
            }
            Checks.unchanged(owner.modCount, revision);
            given.element = element;
        }

        public void add(E element) {
            Checks.unchanged(owner.modCount, revision);
            insertBefore(upcoming, element);
            position++;
            given = null;
            revision = owner.modCount;
        }
    }
}
