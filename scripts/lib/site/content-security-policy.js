import { integrityHash } from "./hashes.js";

/**
 * @param {string} page
 * @param {string} tag
 */
function inlineHashes(page, tag) {
  // A browser hashes an element's text after turning its line ends into LF.
  const elements = page
    .replaceAll("\r\n", "\n")
    .matchAll(RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"));
  return [...elements].map(([, text]) => `'${integrityHash(text)}'`).join(" ");
}

/**
 * Allows the site's own files, and the scripts and styles that are in this page.
 * @param {string} page
 */
export function contentSecurityPolicy(page) {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineHashes(page, "script")}`,
    `style-src ${inlineHashes(page, "style")}`,
    // Style attributes carry the felt's grid and the wheel's angles.
    "style-src-attr 'unsafe-inline'",
    "connect-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
