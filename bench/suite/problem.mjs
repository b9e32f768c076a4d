// The seeded inputs of one row, which every contender gets alike.

/**
 * `attention` is the scores and the mix alone; `layer` adds the four projections; `decode` is a
 * layer's step for one new token, after `tokens` cached ones.
 * @typedef {object} Row
 * @property {string} work
 * @property {number} tokens
 * @property {number} width
 * @property {number} heads
 * @property {number} [kvHeads]
 * @property {boolean} causal
 * @property {number} [padding] how many of the last keys a mask hides, in `attention`
 */
/** @typedef {{ data: Float32Array, shape: number[] }} Tensor */
/** @typedef {{ weight: Tensor, bias: Tensor }} Linear the weight is [out, in] */
/** @typedef {ReturnType<typeof createProblem>} Problem */

/** @param {number} seed */
function randomTensors(seed) {
  let state = seed;
  /** @type {(shape: number[], spread?: number) => Tensor} uniform, with that standard deviation */
  return (shape, spread = 1) => {
    const data = new Float32Array(shape.reduce((a, b) => a * b));
    for (let i = 0; i < data.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      data[i] = (state / 2 ** 31) * Math.sqrt(3) * spread;
    }
    return { data, shape };
  };
}

/** @param {Row} row */
export function createProblem(row) {
  const { work, tokens, width, heads, kvHeads = heads, padding } = row;
  const headDim = width / heads;
  const kvWidth = kvHeads * headDim;
  const random = randomTensors(1);
  /** @type {(outputs: number) => Linear} */
  const linear = (outputs) => ({
    weight: random([outputs, width], width ** -0.5),
    bias: random([outputs], 0.1),
  });
  return {
    ...row,
    kvHeads,
    headDim,
    keep: padding
      ? { data: new Uint8Array(tokens).fill(1, 0, tokens - padding), shape: [tokens] }
      : undefined,
    /** The queries of `attention`, or a layer's input. */
    x: random([work === 'decode' ? 1 : tokens, width]),
    k: random([tokens, kvWidth]),
    v: random([tokens, kvWidth]),
    /** The tokens that `decode` has read before. */
    past: random([tokens, width]),
    weights: {
      query: linear(width),
      key: linear(kvWidth),
      value: linear(kvWidth),
      output: linear(width),
    },
  };
}

/** @param {Tensor} matrix */
export function transpose({ data, shape: [rows = 0, columns = 0] }) {
  const flipped = data.map((_, i) => data[(i % rows) * columns + Math.floor(i / rows)] ?? 0);
  return { data: flipped, shape: [columns, rows] };
}

/**
 * A peer's cache for `decode`: the past tokens' keys or values as [1, kvHeads, tokens, headDim].
 * @param {Problem} problem
 * @param {Linear} projection
 */
export function projectPast({ past, tokens, width, kvHeads, headDim }, { weight, bias }) {
  const data = new Float32Array(kvHeads * tokens * headDim).map((_, index) => {
    const token = Math.floor(index / headDim) % tokens;
    const column = Math.floor(index / (tokens * headDim)) * headDim + (index % headDim);
    let sum = bias.data[column] ?? 0;
    for (let i = 0; i < width; i++) {
      sum += (past.data[token * width + i] ?? 0) * (weight.data[column * width + i] ?? 0);
    }
    return sum;
  });
  return { data, shape: [1, kvHeads, tokens, headDim] };
}
