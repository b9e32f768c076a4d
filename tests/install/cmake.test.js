import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { configureNative } from '../../scripts/lib/cmake.mjs';
import { capture } from '../../scripts/lib/commands.mjs';
import { toolchain } from '../../scripts/lib/environments.mjs';
import { root } from '../../scripts/lib/paths.mjs';
import { codeBlocks } from './snippets.js';

const { scratch, consumer } = inject('places');
const env = { ...toolchain().env, CXX: toolchain().bin('g++') };
const inScratch = (command, ...args) => capture(command, args, { cwd: scratch, env });
const build = (folder) => inScratch('cmake', '--build', folder, '-j', `${availableParallelism()}`);

// The scores are 4/√2, 0 and 1/√2.
const expected = 'head 0: 0.85 0.05 0.10\nhead 1: 0.05 0.85 0.10\n';

function runExample(folder, option) {
  inScratch('cmake', '-GNinja', '-S', join(consumer, 'examples/cpp'), '-B', folder, option);
  build(folder);
  return inScratch(join(scratch, folder, 'two_heads'));
}

test('add_subdirectory gives manyheads::core, and leaves our tests out', () => {
  expect(runExample('subdirectory', `-DMANYHEADS_SOURCE=${root}`)).toBe(expected);
  expect(readdirSync(join(scratch, 'subdirectory/manyheads'))).not.toContain('tests');
});

describe('after cmake --install', () => {
  const prefix = join(scratch, 'prefix');
  const compile = (...args) => inScratch('g++', '-std=c++20', `-I${prefix}/include`, ...args);

  beforeAll(() => {
    const native = configureNative();
    build(native);
    inScratch('cmake', '--install', native, '--prefix', prefix);
  });

  test('find_package gives manyheads::core', () => {
    expect(runExample('installed', `-DCMAKE_PREFIX_PATH=${prefix}`)).toBe(expected);
  });

  test('every header compiles, and none reaches xsimd', () => {
    const files = readdirSync(join(prefix, 'include'), { recursive: true });
    const lines = files.filter((file) => file.endsWith('.hpp')).map((h) => `#include <${h}>\n`);
    writeFileSync(join(scratch, 'all.cpp'), lines.join(''));
    compile('-fsyntax-only', '-MD', '-MF', 'all.d', 'all.cpp');
    const included = readFileSync(join(scratch, 'all.d'), 'utf8');
    expect(included).toContain('manyheads/attention/attend.hpp');
    expect(included).not.toContain('xsimd');
  });

  const programs = codeBlocks('cpp').filter(({ code }) => code.includes('int main'));
  test.each(programs)("the manual's program runs: $page, line $line", ({ code }) => {
    writeFileSync(join(scratch, 'snippet.cpp'), code);
    compile('snippet.cpp', `-L${prefix}/lib`, '-lmanyheads_core', '-o', 'snippet');
    expect(() => inScratch(join(scratch, 'snippet'))).not.toThrow();
  });
});
