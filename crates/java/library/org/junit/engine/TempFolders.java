package org.junit.engine;

import java.internal.Disk;
import java.internal.Mirror;
import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Members;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** The folders of {@code @TempDir}. They end with the run. */
final class TempFolders {
    private TempFolders() {}

    /** Null for a type that cannot stand for a folder. */
    static Object newAs(Class<?> type) {
        if (type != File.class && type != Path.class) {
            return null;
        }
        File folder = File.unusedIn(null, "junit", "");
        Disk.makeFolder(folder.getPath());
        return type == File.class ? folder : folder.toPath();
    }

    /** With no object, it fills the static fields. */
    static void fillFields(Class<?> type, Object object) {
        for (Class<?> each = type; Mirror.isOwn(each); each = each.getSuperclass()) {
            for (Field field : Members.declaredFields(each)) {
                if (field.isStatic() == (object == null) && field.isAnnotationPresent(TempDir.class)) {
                    Mirror.call(field.numbers[2], object, new Object[] {newAs(field.getType())});
                }
            }
        }
    }
}
