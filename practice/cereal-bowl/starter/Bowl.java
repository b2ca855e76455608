public class Bowl {
    // Declare the field here.

    public Bowl(int start) {
    }

    public void pour(int amount) {
    }

    public void eat(int amount) {
    }

    public int getRings() {
        return 0;
    }

    public static void main(String[] args) {
        Bowl bowl = new Bowl(10);
        bowl.pour(5);
        bowl.eat(4);
        System.out.println(bowl.getRings());
    }
}
