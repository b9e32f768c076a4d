import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { configureNative, configureWasm } from './cmake.mjs';
import { capture, ScriptError } from './commands.mjs';
import { toolchain } from './environments.mjs';
import { fromRoot, root } from './paths.mjs';
import { sources } from './sources.mjs';

/** @type {(folder: string, file: string) => boolean} */
const compiles = (folder, file) =>
  readFileSync(join(folder, 'compile_commands.json'), 'utf8').includes(`"${fromRoot(file)}"`);

/** For each C++ file, the arguments that tell clang-tidy how it is compiled. */
function commands() {
  const [native, wasm] = [configureNative(), configureWasm('relaxed-simd')];
  // em++ is a script, so the target and the headers that it would pass must be spelt out.
  const emscripten = capture('em++', ['--cflags'], { env: toolchain().env })
    .trim()
    .split(/\s+/)
    .map((flag) => `--extra-arg-before=${flag}`);
  // The toolchain's g++ searches this folder unasked, so CMake leaves it out of its commands.
  const catch2 = `--extra-arg=-idirafter${toolchain().prefix}/include`;
  return sources('*.cpp').map((file) => {
    if (compiles(native, file)) {
      // In tests the analyzer spends minutes on the paths through Catch2's macros.
      const checks = /^(tests|bench)\//.test(file) ? ['--checks=-clang-analyzer-*'] : [];
      return [file, '-p', native, catch2, ...checks];
    }
    if (compiles(wasm, file)) return [file, '-p', wasm, ...emscripten];
    return [file, '--', '-std=c++20', `-I${fromRoot('core')}`];
  });
}

/** Runs clang-tidy on every C++ file, on all cores. */
export async function clangTidy() {
  const queue = commands();
  const { bin, env } = toolchain();
  /** @type {string[]} */
  const findings = [];
  async function work() {
    for (let args = queue.pop(); args; args = queue.pop()) {
      await new Promise((resolve) =>
        execFile(bin('clang-tidy'), ['--quiet', ...args], { cwd: root, env }, (error, stdout) => {
          if (error) findings.push(stdout || error.message);
          resolve(undefined);
        }),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (findings.length) throw new ScriptError(findings.join('\n'));
}
