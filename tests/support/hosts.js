// The ways in which a host may answer, to put in `folders` in place of a folder.

export const answers =
  (status, headers = {}, body = `The host says ${status}`) =>
  (_request, response) =>
    response.writeHead(status, { "Content-Type": "text/html", ...headers }).end(body);

export const redirectsTo = (address, status = 301) => answers(status, { Location: address });

/** No network, for the service worker too, whatever the browser. */
export const unreachable = (request) => request.socket.destroy();
