public class Shop {
    static int boxesFor(int bowls, int perBox) {
        int boxes = bowls / perBox;
        if (bowls % perBox > 0) {
            boxes++;
        }
        return boxes;
    }
}
