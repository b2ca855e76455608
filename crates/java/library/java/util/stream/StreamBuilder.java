package java.util.stream;

import java.util.ArrayList;

final class StreamBuilder<T> implements Stream.Builder<T> {
    private final ArrayList<T> elements = new ArrayList<T>();
    private boolean isBuilt;

    public void accept(T element) {
        checkOpen();
        elements.add(element);
    }

    public Stream<T> build() {
        checkOpen();
        isBuilt = true;
        return elements.stream();
    }

    private void checkOpen() {
        if (isBuilt) {
            throw new IllegalStateException();
        }
    }
}
