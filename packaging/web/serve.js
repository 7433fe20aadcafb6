/** A plain file host, on this computer only. Usage: node serve.js SITE [PORT] */
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const USUAL_PORT = 8000;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/**
 * `read` is given a path with no leading slash, and gives nothing if there is no such file.
 * @param {(name: string, response: http.ServerResponse) => Promise<Buffer | string | undefined>} read
 * @param {number} port or 0 for any
 * @returns {Promise<{server: http.Server, address: string}>}
 */
export function serve(read, port) {
  const server = http.createServer(async (request, response) => {
    const name = path.posix.normalize(`/${request.url}`.split("?")[0]).replace(/\/$/, "/index.html");
    const contents = await read(name.slice(1), response);
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(contents === undefined ? 404 : 200, { "Content-Type": type }).end(contents);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, address: `http://127.0.0.1:${bound.port}/` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [site, port = USUAL_PORT] = process.argv.slice(2);
  /** @param {string} name */
  const read = (name) => fs.readFile(path.join(site, name)).catch(() => undefined);
  try {
    const { address } = await serve(read, Number(port));
    console.log(`Zombie Chef is at ${address} until you press Ctrl+C.`);
  } catch (error) {
    console.error(`Can't serve on port ${port}: ${error}`);
    process.exitCode = 1;
  }
}
