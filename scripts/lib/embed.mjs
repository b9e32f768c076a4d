// Puts a wasm build inside its JavaScript, so that no bundler or host has a .wasm file to lose.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { runTool } from './packages.mjs';

/**
 * Every byte value, the commonest first.
 * @param {Uint8Array} bytes
 */
function byFrequency(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  return [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
}

/**
 * Numbers below 256 as printable ASCII: one character below 80, and two for the rest. Base64 would
 * spell the same bytes in three ways, by their place, and so gzip a third larger.
 * @param {number[]} numbers
 */
const toText = (numbers) =>
  numbers
    .map((n) => String.fromCharCode(...(n < 80 ? [] : [119 + Math.floor(n / 80)]), 40 + (n % 80)))
    .join('');

/**
 * Writes the module that wasm/src/engine/simd.d.ts declares.
 * @param {string} glue the path of Emscripten's .js, which has its .wasm beside it
 * @param {string} outfile
 */
export function embedWasm(glue, outfile) {
  const bytes = readFileSync(glue.replace(/js$/, 'wasm'));
  const values = byFrequency(bytes);
  // The text gives those 256 values, then each byte as its place among them.
  const text = toText([...values, ...Array.from(bytes, (byte) => values.indexOf(byte))]);
  const contents = `
    import factory from './${basename(glue)}';
    const text = ${JSON.stringify(text)};
    export function binary() {
      const all = new Uint8Array(${256 + bytes.length});
      for (let at = 0, index = 0; index < all.length; index++) {
        const code = text.charCodeAt(at++);
        const number = (code < 120 ? code : 80 * (code - 119) + text.charCodeAt(at++)) - 40;
        all[index] = index < 256 ? number : all[number];
      }
      return all.slice(256);
    }
    export default (options = { wasmBinary: binary() }) => factory(options);`;
  const entry = glue.replace(/js$/, 'entry.js');
  writeFileSync(entry, contents);
  // Emscripten leaves its glue unminified, and webpack 5.114 minifies that into a syntax error.
  const flags = ['--bundle', '--minify', '--format=esm', '--target=es2022', '--log-level=warning'];
  runTool('esbuild', [entry, ...flags, `--outfile=${outfile}`]);
}
