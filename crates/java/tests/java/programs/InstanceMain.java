class InstanceMain {
    private final String greeting;

    InstanceMain() {
        greeting = "made first";
    }

    void main(String[] args) {
        System.out.println(greeting + " " + args.length);
        for (String argument : args) System.out.println("[" + argument + "]");
    }
}
