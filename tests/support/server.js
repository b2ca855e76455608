// A plain file server for the built site, on a free port of the loopback address.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** The request handler for a folder that is served under `path`. */
export const serveFolder = (path, folder, options) => (request, response) => {
  request.url = request.url.slice(path.length - 1);
  sirv(folder, { dev: true, ...options })(request, response);
};

/**
 * Serves each folder under its path, such as `{ "/class/games/": "dist" }`, and nothing else.
 * A request handler may stand in place of a folder, and the caller may change `folders` while the
 * server runs.
 */
export async function serve(folders, options = {}) {
  const server = createServer((request, response) => {
    const path = Object.keys(folders)
      .sort()
      .findLast((path) => request.url.startsWith(path));
    if (!path) return response.writeHead(404).end();
    const held = folders[path];
    (typeof held === "function" ? held : serveFolder(path, held, options))(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}
