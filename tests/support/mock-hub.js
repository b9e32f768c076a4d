import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const fixtures = fileURLToPath(new URL('../package/models/fixtures', import.meta.url));

/** The files of one of the tiny checkpoints, by name. */
export function checkpoint(family) {
  const folder = join(fixtures, family);
  return Object.fromEntries(readdirSync(folder).map((n) => [n, readFileSync(join(folder, n))]));
}

/**
 * A stand-in for the hub on a local port. `models` maps ids to files, and may be changed later.
 * A file is its bytes, or a function of (request, response) that answers as it likes.
 */
export async function startHub(models) {
  const requests = [];
  const server = createServer((request, response) => {
    const [, id, name] = /^\/(.+)\/resolve\/main\/(.+)$/.exec(request.url) ?? [];
    requests.push(`${request.method} ${name}`);
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-expose-headers', 'etag');
    const file = models[id]?.[name];
    if (file === undefined) return void response.writeHead(404).end();
    if (typeof file === 'function') return void file(request, response);
    const etag = `"${createHash('sha1').update(file).digest('hex')}"`;
    response.writeHead(200, { 'content-length': Buffer.byteLength(file), etag }).end(file);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    downloads: (name) => requests.filter((request) => request === `GET ${name}`).length,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A file of which only the first half arrives, after which the connection drops or stalls. */
export function halfOf(bytes, then) {
  return (request, response) => {
    response.writeHead(200, { 'content-length': bytes.length });
    if (request.method === 'HEAD') return void response.end();
    response.write(bytes.subarray(0, bytes.length >> 1), () => {
      if (then === 'drop') response.destroy();
    });
  };
}
