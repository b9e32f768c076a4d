// tests/install runs this example on its committed files. Here PyTorch writes them anew.
import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { capture } from '../../scripts/lib/commands.mjs';
import { pytorch } from '../../scripts/lib/environments.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

test('a layer that the example exports from PyTorch gives the same output here', () => {
  const cwd = fromRoot('build/pytorch-example');
  rmSync(cwd, { recursive: true, force: true });
  const filter = (path) => !path.endsWith('.safetensors');
  cpSync(fromRoot('examples/pytorch'), cwd, { recursive: true, filter });
  capture(pytorch().bin('python'), ['export.py'], { cwd });
  const output = capture(process.execPath, ['run.mjs'], { cwd });
  expect(Number(output.match(/differs from PyTorch's by (\S+)/)[1])).toBeLessThan(1e-5);
});
