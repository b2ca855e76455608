import static java.lang.Math.*;
import static java.lang.System.out;

import java.util.*;

public class NamesAndScopes {
    static int size = 1;
    String name = "field";

    /** Hides java.util.Stack. */
    static class Stack {
        @Override
        public String toString() { return "our own Stack"; }
    }

    NamesAndScopes(String name) {
        name = name;
    }

    void NamesAndScopes() {
        out.println("a method, since it has a return type");
    }

    static int size(int size) {
        return size + NamesAndScopes.size;
    }

    static void swap(int left, int right) {
        int kept = left;
        left = right;
        right = kept;
    }

    public static void main(String[] args) {
        out.println(size);
        int size = 2, twice = size * 2;
        swap(size, twice);
        out.println(size + " " + size(size) + " " + max(size, twice) + " " + floor(PI));
        NamesAndScopes object = new NamesAndScopes("parameter");
        object.NamesAndScopes();
        out.println(object.name + " " + new Stack() + " " + new java.util.Stack<String>());
        { String inner = "one"; out.println(inner); }
        { double inner = 2; out.println(inner); }

        int var = 1, record = 2, sealed = 3, when = 4, permits = 5, $ = 6;
        String String = "a variable named String";
        out.println(var + record + sealed + when + permits + $ + " " + String.length());
        var list = new ArrayList<Integer>();
        list.add(var);
        out.println(list.get(0) < size == twice > record);
    }
}
