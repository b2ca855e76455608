package junit.framework;

import org.junit.engine.Case;
import org.junit.engine.Group;
import org.junit.engine.Limits;

/** A class of JUnit 3 tests: its public methods whose names begin with `test`. */
public abstract class TestCase extends Assert {
    private String name;

    public TestCase() {}

    public TestCase(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public void runBare() throws Throwable {
        setUp();
        Throwable thrown = Case.worse(Limits.attempt(this::runTest), Limits.attempt(this::tearDown));
        if (thrown != null) {
            throw thrown;
        }
    }

    protected void runTest() throws Throwable {
        Group.call(getClass().getMethod(name), this);
    }

    protected void setUp() throws Exception {}

    protected void tearDown() throws Exception {}

    public String toString() {
        return name + "(" + getClass().getName() + ")";
    }
}
