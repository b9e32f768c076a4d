import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';

/** Writes the service worker into the built site, headed by the list of the site's files. */
export function offline(): Plugin {
  let root = '';
  let outDir = '';
  return {
    name: 'manyheads:offline',
    apply: 'build',
    configResolved(config) {
      root = config.root;
      outDir = resolve(root, config.build.outDir);
    },
    writeBundle() {
      const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
        .map((file) => file.replaceAll(sep, '/'))
        .filter((file) => statSync(join(outDir, file)).isFile())
        // Hosts often hide dot files and turn Markdown into pages; the page needs neither.
        .filter((file) => !/(^|\/)\.|\.md$|^service-worker\.js$/.test(file))
        .sort();
      const hash = createHash('sha256');
      for (const file of files) hash.update(file).update(readFileSync(join(outDir, file)));
      const site = JSON.stringify({ version: hash.digest('hex').slice(0, 16), files });
      const source = readFileSync(join(root, 'offline/service-worker.js'), 'utf8');
      writeFileSync(join(outDir, 'service-worker.js'), `self.site = ${site};\n${source}`);
    },
  };
}
