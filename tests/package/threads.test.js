import { execFileSync } from 'node:child_process';
import { load } from 'manyheads';
import { createLab } from 'manyheads/lab';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { random } from './support.js';

const entry = new URL('../../wasm/dist/index.js', import.meta.url).href;
const variant = process.env.MANYHEADS_VARIANT;
const [one, three] = [await load({ variant }), await load({ variant, threads: 3 })];
afterAll(() => three.dispose());

const bytes = ({ data }) => Buffer.from(data.buffer);
const x = random([300, 192]);
const attend = (mh) => bytes(mh.attention(x, x, x, { heads: 3, causal: true }).output);

/** Runs a module in a Node of its own, which must end by itself, and returns what it printed. */
const inNewNode = (source) =>
  execFileSync(
    process.execPath,
    ['--input-type=module', '--eval', `import { load } from '${entry}'; ${source}`],
    { encoding: 'utf8', timeout: 60_000 },
  ).trim();

test('threads give one thread’s results, bit for bit, in ordinary arrays', () => {
  expect([one.threads, three.threads]).toEqual([1, 3]);
  const [alone, shared] = [one, three].map((mh) => {
    const layer = mh.createLayer({ width: 192, heads: 6, kvHeads: 2, seed: 1 });
    const { output, weights } = layer.forward(x, { causal: true, returnWeights: true });
    const lab = createLab(mh, { width: 128, heads: 4, seed: 1 });
    lab.train(3);
    expect(output.data.buffer).toBeInstanceOf(ArrayBuffer);
    return Buffer.concat([bytes(output), bytes(weights), attend(mh), lab.save()]);
  });
  expect(shared.equals(alone)).toBe(true);
});

test('each result has an array of its own, also after a call that was refused midway', () => {
  const inputs = [x, random([300, 192]), random([299, 192])];
  const [alone, shared] = [one, three].map((mh) => {
    const layer = mh.createLayer({ width: 192, heads: 6, seed: 1 });
    const results = inputs.flatMap((input) => {
      expect(() => layer.forward(x, { cache: layer.createCache(2) })).toThrow(/cache/);
      return [mh.softmax(input), layer.forward(input).output];
    });
    return Buffer.concat(results.map(bytes));
  });
  expect(shared.equals(alone)).toBe(true);
});

test('a refusal keeps its message, and the threads work on after memory has grown', () => {
  expect(() => three.attention(x, x, x, { heads: 5 })).toThrow(/heads is 5, which doesn't divide/);
  const before = three.heapBytes;
  three.softmax({ data: new Float32Array(2 ** 22), shape: [4096, 1024] });
  expect(three.heapBytes).toBeGreaterThan(before);
  expect(attend(three).equals(attend(one))).toBe(true);
});

test('a disposed instance goes on with one thread', async () => {
  const mh = await load({ threads: 2, variant });
  mh.dispose();
  mh.dispose();
  expect(mh.threads).toBe(1);
  expect(attend(mh).equals(attend(one))).toBe(true);
});

test('without shared memory there is one thread', async () => {
  vi.stubGlobal('SharedArrayBuffer', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect((await load({ threads: 2 })).threads).toBe(1);
});

test('so there is where a shared memory is refused', async () => {
  const { Memory } = WebAssembly;
  const refusing = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (sizes) {
    if (sizes.shared) throw new RangeError('out of memory');
    return new Memory(sizes);
  });
  onTestFinished(() => refusing.mockRestore());
  expect((await load({ threads: 2 })).threads).toBe(1);
});

test.each([0, 1.5, 65, '2'])('threads: %j is refused', async (threads) => {
  await expect(load({ threads })).rejects.toThrow(/threads is .*whole number from 1 to 64/);
});

/** Source that puts `prelude` at the top of every worker. */
const withWorkersThatFirst = (prelude) => `
  const threads = process.getBuiltinModule('node:worker_threads');
  threads.Worker = class extends threads.Worker {
    constructor(source, options) { super(${JSON.stringify(prelude)} + source, options); }
  };`;

test('a worker that can’t start is an Error', () => {
  const printed = inNewNode(`${withWorkersThatFirst('throw new Error("no room");')}
    await load({ threads: 3 }).catch((error) => console.log(error.message));`);
  expect(printed).toBe('a worker thread could not start: no room');
});

test('a worker that fails in a call is an Error; the next call works, and Node still exits', () => {
  const failOnce = `{
    const { get } = WebAssembly.Table.prototype;
    let failed = false;
    WebAssembly.Table.prototype.get = function (index) {
      const call = get.call(this, index);
      return (...values) => {
        if (failed || values.length < 4) return call(...values);
        failed = true;
        throw new WebAssembly.RuntimeError('unreachable');
      };
    };
  }`;
  const printed = inNewNode(`${withWorkersThatFirst(failOnce)}
    const mh = await load({ threads: 2 });
    const x = { data: new Float32Array(512 * 64).fill(1), shape: [512, 64] };
    const attend = () => mh.attention(x, x, x, { heads: 4 }).output.data;
    try {
      for (;;) attend();
    } catch (error) {
      console.log(error.message, attend().every((value) => value === 1), mh.threads);
    }`);
  expect(printed).toBe('a worker thread failed, so this call has no result true 2');
});
