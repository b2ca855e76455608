// A host at the end of a slow line. The browser's own throttle does not slow a worker's requests.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BYTES_A_MILLISECOND = 1_600_000 / 8 / 1000;
const ROUND_TRIP = 150;
const PACKET = 8192;
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The request handler for a folder whose files each have a `.gz` beside them. */
export function slowLine(folder) {
  let freeAt = 0;
  return async (request, response) => {
    const name = request.url.split("?")[0].split("/").pop() || "index.html";
    const file = join(folder, `${name}.gz`);
    await sleep(ROUND_TRIP);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (request.headers["if-none-match"]) return response.writeHead(304).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", ETag: '"1"' });
    const bytes = readFileSync(file);
    for (let start = 0; start < bytes.length && !response.destroyed; start += PACKET) {
      const packet = bytes.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_A_MILLISECOND;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}
