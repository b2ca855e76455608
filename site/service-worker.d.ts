/** A file of the build. Only one whose name has no hash has a revision. */
type BuildFile = { url: string; integrity: string; revision: string | null };

/** Filled in when the service worker is bundled. */
declare const BUILD_FILES: BuildFile[];
