import { gzipSync } from 'node:zlib';

/**
 * What a host that compresses would send for these addresses, each counted once.
 * @param {string[]} urls
 */
export async function gzippedBytes(urls) {
  let total = 0;
  for (const url of new Set(urls)) {
    total += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  return total;
}
