// A plain file server on loopback. It has the site under a path, and knows no type for WebAssembly.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/games/huarong/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};

/** A test may change the `folder`, or `hold` a request until the promise that it returns for that settles. */
export async function serve(folder) {
  const site = { folder, requests: [], hold: () => {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const file = pathname.slice(PATH.length) || "index.html";
    site.requests.push(file);
    try {
      await site.hold(file);
      const bytes = await readFile(join(site.folder, file));
      // As GitHub Pages does.
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Cache-Control": "max-age=600",
      });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
