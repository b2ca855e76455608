package java.nio.file;

/** How to treat symbolic links, of which there are none here. */
public enum LinkOption implements OpenOption, CopyOption {
    NOFOLLOW_LINKS
}
