package org.junit.rules;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** A new folder for each test. It ends with the run. */
public class TemporaryFolder extends ExternalResource {
    private File root;

    protected void before() throws Throwable {
        create();
    }

    public void create() throws IOException {
        root = Files.createTempDirectory("junit").toFile();
    }

    public File getRoot() {
        if (root == null) {
            throw new IllegalStateException("the temporary folder has not yet been created");
        }
        return root;
    }

    public File newFile() throws IOException {
        return File.createTempFile("junit", null, getRoot());
    }

    public File newFile(String name) throws IOException {
        File file = new File(getRoot(), name);
        if (!file.createNewFile()) {
            throw new IOException("a file with the name '" + name + "' already exists in the test folder");
        }
        return file;
    }

    public File newFolder() throws IOException {
        return Files.createTempDirectory(getRoot().toPath(), "junit").toFile();
    }

    public File newFolder(String... steps) throws IOException {
        String path = String.join("/", steps);
        File folder = new File(getRoot(), path);
        if (!folder.mkdirs()) {
            throw new IOException("a folder with the path '" + path + "' already exists");
        }
        return folder;
    }
}
