import { describe, expect, inject, test } from 'vitest';
import { capture } from '../../scripts/lib/commands.mjs';
import { programs, runProgram } from './snippets.js';

const { consumer } = inject('places');
const runNode = (file) => capture(process.execPath, [file], { cwd: consumer });

test('the Node example decodes step by step to the result of one pass', () => {
  const output = runNode('examples/node/decode.mjs');
  expect(Number(output.match(/differs from one pass by (\S+)/)[1])).toBeLessThan(1e-5);
});

test('the PyTorch example reproduces the exported layer', () => {
  const output = runNode('examples/pytorch/run.mjs');
  expect(Number(output.match(/differs from PyTorch's by (\S+)/)[1])).toBeLessThan(1e-5);
});

describe("the manual's JavaScript", () => {
  const all = programs();

  test('includes an example in the README', () => {
    expect(all.map(({ page }) => page)).toContain('README.md');
  });

  test.each(all.filter(({ needsHub }) => !needsHub))('runs: $page, from line $line', ({ code }) => {
    expect(() => runProgram(code, consumer)).not.toThrow();
  });
});
