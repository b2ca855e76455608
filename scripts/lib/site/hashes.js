import { createHash } from "node:crypto";

/**
 * As integrity checks and content security policies write it.
 * @param {string | Buffer} content
 */
export const integrityHash = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Short, and fit for a file's name.
 * @param {string | Buffer} content
 */
export const nameHash = (content) =>
  createHash("sha256").update(content).digest("hex").slice(0, 16);
