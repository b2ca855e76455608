import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.nio.file.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.rules.TemporaryFolder;

public class TemporaryFolders {
    @TempDir static Path shared;
    @TempDir File own;

    @RepeatedTest(2)
    void eachTestHasNewFolders(RepetitionInfo repetition, @TempDir Path given) throws IOException {
        assertTrue(new File(own, "a").createNewFile());
        assertEquals(0, Files.list(given).count());
        Files.createTempFile(shared, null, null);
        assertEquals(repetition.getCurrentRepetition(), Files.list(shared).count());
        assertEquals(4, assertDoesNotThrow(() -> 4));
    }

    public static class WithARule {
        @org.junit.Rule public TemporaryFolder folder = new TemporaryFolder();

        @org.junit.Test
        public void aNameIsTakenOnce() throws IOException {
            assertTrue(folder.newFolder("a", "b").isDirectory());
            folder.newFile("c");
            folder.newFile("c");
        }
    }
}
