// What Trunk tells its hooks about the build.

export const isRelease = process.env.TRUNK_PROFILE === "release";

/** The folder in which Trunk puts the site together. */
export const stagingFolder = process.env.TRUNK_STAGING_DIR ?? "";
if (!stagingFolder) throw new Error("TRUNK_STAGING_DIR is not set. Run scripts/build.");
