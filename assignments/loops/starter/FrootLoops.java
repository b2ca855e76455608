public class FrootLoops {
    public void red(int lowerBound, int upperBound, int step) {
        // Count with a for loop.
    }

    public void green(int lowerBound, int upperBound, int step) {
        // Count with a while loop.
    }

    public void purple() {
        // Print the alphabet as a triangle.
    }

    public void blue(int val) {
        // How many of ten draws are val?
    }

    public void orange(int val) {
        // How many draws until the fifth val?
    }
}
