// Runs the layer that export.py saved, and compares its output with PyTorch's.
import { readFile } from 'node:fs/promises';
import { load, readSafetensors } from 'manyheads';

/** @param {string} name */
const read = async (name) =>
  readSafetensors(await readFile(new URL(name, import.meta.url))).tensors;

const { x, output: expected } = await read('sample.safetensors');
if (!x || !expected) throw new Error('sample.safetensors must hold "x" and "output"');

const mh = await load();
// A state dict does not record the number of heads.
const layer = mh.layerFromTorch(await read('attention.safetensors'), { heads: 4 });
const { output } = layer.forward(x);
layer.dispose();

const gaps = output.data.map((value, i) => Math.abs(value - Number(expected.data[i])));
console.log(`The output differs from PyTorch's by ${Math.max(...gaps)}`);
