public class Wheel {
    static int spin() {
        return (int) (Math.random() * 37);
    }
}
