import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, say } from './commands.mjs';
import { fromRoot, root } from './paths.mjs';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/**
 * Whether every direct dependency is installed at its pinned version.
 * @param {string} folder
 */
function isInstalled(folder) {
  const { dependencies, devDependencies } = readJson(join(folder, 'package.json'));
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = join(folder, 'node_modules', name, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

/**
 * Runs `npm ci` in a fresh clone, and again after a pin changes.
 * @param {string} folder
 */
export function ensurePackages(folder = root) {
  if (isInstalled(folder)) return;
  say(`Installing the npm packages of ${join(folder, 'package.json')}`);
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd: folder });
}

/**
 * Runs a program from node_modules.
 * @param {string} name
 * @param {string[]} args
 * @param {import('./commands.mjs').CommandOptions} options
 */
export function runTool(name, args, options = {}) {
  run(fromRoot('node_modules/.bin', name), args, options);
}
