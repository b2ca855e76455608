public class InitialisationOrder {
    static int say(String what) {
        System.out.println(what);
        return what.length();
    }

    static class Parent {
        static int first = say("parent static field");
        static { say("parent static block"); }
        int field = say("parent field");
        { say("parent block"); }

        Parent(int ignored) {
            say("parent constructor");
            describe();
        }

        void describe() {}
    }

    static class Child extends Parent {
        static final int CONSTANT = 7;
        static { say("child static block"); }
        final int fixed = 3;
        int size = 4;
        String name = "named";
        { say("child block"); }

        Child() {
            this(say("argument of this"));
            say("child constructor");
        }

        Child(int ignored) {
            super(say("argument of super"));
            describe();
        }

        @Override
        void describe() {
            System.out.println(fixed + " " + size + " " + name);
        }
    }

    static class Single {
        static Single only = new Single();
        static int reset = 0;
        static int kept;

        Single() {
            reset++;
            kept++;
        }
    }

    static class Hen {
        static int value = Egg.value + 1;
    }

    static class Egg {
        static int value = Hen.value + 10;
    }

    interface Lazy {
        int LENGTH = say("interface field");
    }

    static class Worker implements Lazy {
        static { say("worker static block"); }

        static void work(int ignored) {}
    }

    static class Broken {
        static int value = 1 / Single.reset;
    }

    static { say("before main"); }

    public static void main(String[] args) {
        Child[] none = new Child[Child.CONSTANT];
        say("nothing yet for " + none.length);
        say("only the parent for " + Child.first);
        new Child();
        say(Single.reset + " " + Single.kept + " " + Hen.value + " " + Egg.value);
        Worker.work(say("arguments come first"));
        say("then " + Worker.LENGTH);
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                say("" + Broken.value);
            } catch (ExceptionInInitializerError e) {
                say("failed with " + e.getCause());
            } catch (NoClassDefFoundError e) {
                say(e.getMessage());
            }
        }
    }
}
