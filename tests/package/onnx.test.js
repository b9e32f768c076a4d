// The ONNX Attention conformance cases, which live beside the checkout in ../shared.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readSafetensors } from 'manyheads';
import { describe, expect, test } from 'vitest';
import { at, build, distance, loadVariant } from './support.js';

const folder = new URL('../../../shared/onnx-attention/', import.meta.url);
const present = existsSync(folder);
if (!present) console.warn('The ONNX cases were skipped: ../shared/onnx-attention is absent.');
const files = present ? readdirSync(folder).filter((name) => name.endsWith('.safetensors')) : [];
const mh = await loadVariant();

/** Puts a past [batch, heads, tokens, dim] in front of new keys or values, in their layout. */
function withPast(past, added) {
  if (!past) return added;
  const [batch, heads, length, dim] = past.shape;
  const tokens = length + added.shape.at(-2);
  return added.shape.length === 4
    ? build([batch, heads, tokens, dim], (b, h, t, c) =>
        t < length ? at(past, b, h, t, c) : at(added, b, h, t - length, c),
      )
    : build([batch, tokens, heads * dim], (b, t, c) =>
        t < length ? at(past, b, Math.floor(c / dim), t, c % dim) : at(added, b, t - length, c),
      );
}

/** Lengthens a mask's last axis to `keys`. */
const padded = (mask, keys, padding) =>
  build([...mask.shape.slice(0, -1), keys], (...index) =>
    index.at(-1) < mask.shape.at(-1) ? at(mask, ...index) : padding,
  );

/** One sample of a tensor with a batch axis. */
function sampleOf(tensor, sample, rank = tensor.shape.length) {
  if (tensor.shape.length < rank || tensor.shape[0] === 1) return tensor;
  return build([1, ...tensor.shape.slice(1)], (_, ...rest) => at(tensor, sample, ...rest));
}

function runCase(file) {
  const bytes = readFileSync(new URL(file, folder));
  const header = JSON.parse(bytes.subarray(8, 8 + bytes.readUInt32LE(0)).toString());
  const { tensors, metadata } = readSafetensors(bytes);
  const attributes = JSON.parse(metadata.attributes);
  const k = withPast(tensors.past_key, tensors.K);
  const v = withPast(tensors.past_value, tensors.V);
  const keys = k.shape.at(-2);
  const boolean = header.attn_mask?.dtype === 'BOOL';
  const mask = tensors.attn_mask && padded(tensors.attn_mask, keys, boolean ? 0 : -Infinity);
  const tolerance = header.Y.dtype === 'F16' ? 2e-3 : 1e-5;
  const options = {
    heads: attributes.q_num_heads,
    kvHeads: attributes.kv_num_heads,
    scale: attributes.scale,
    softcap: attributes.softcap || undefined,
    causal: Boolean(attributes.is_causal),
    queryOffset: tensors.past_key?.shape[2] ?? 0,
    returnWeights: true,
  };
  const check = (part, more) => {
    const { output, weights } = mh.attention(part(tensors.Q), part(k), part(v), {
      ...options,
      [boolean ? 'keep' : 'bias']: mask && part(mask, 4),
      ...more,
    });
    expect(distance(output, part(tensors.Y))).toBeLessThanOrEqual(tolerance);
    if (attributes.qk_matmul_output_mode === 3) {
      expect(distance(weights, part(tensors.qk_matmul_output))).toBeLessThanOrEqual(tolerance);
    }
  };

  if (!tensors.nonpad_kv_seqlen) {
    check((tensor) => tensor);
    return;
  }
  // Each sample has an offset of its own, so each is a call of its own.
  tensors.nonpad_kv_seqlen.data.forEach((length, sample) => {
    check((tensor, rank) => sampleOf(tensor, sample, rank), {
      queryOffset: length - tensors.Q.shape.at(-2),
      [boolean ? 'bias' : 'keep']: build([keys], (key) =>
        boolean ? (key < length ? 0 : -Infinity) : Number(key < length),
      ),
    });
  });
}

describe.skipIf(!present)('ONNX Attention', () => {
  test('has all of its cases', () => {
    expect(files).toHaveLength(76);
  });
  test.each(files)('%s', runCase);
});
