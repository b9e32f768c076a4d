// What type a model's matrices are kept in, and whether they then fit.
import { memoryLimitBytes } from '../../engine/runtime.js';
import { transformerBytes } from '../../transformer/transformer.js';
export const precisions = ['exact', 'int8'];
/** Left for activations and caches. */
const workingBytes = 2 ** 24;
/** Each answer is kept, since it takes a listing of all the parameters. */
export function sizerOf(mh, spec) {
    const known = {};
    return (weightType) => (known[weightType] ??= transformerBytes(mh, { ...spec, weightType }));
}
/** The 16-bit type that all the matrices are stored in, or else float32, which holds any of them. */
export function storedType(placements) {
    const types = new Set([...placements]
        .filter(([, { targetShape }]) => targetShape.length === 2)
        .map(([tensor]) => tensor.dtype));
    const [only] = types;
    return types.size === 1 && (only === 'F16' || only === 'BF16') ? only : 'F32';
}
/** The same as far as config.json's `dtype` tells. F16 stands for both 16-bit types. */
export const statedType = (dtype) => /float16$/.test(String(dtype)) ? 'F16' : 'F32';
/** The same as far as the size of the files tells. */
export const typeBySize = (bytesAs, fileBytes) => fileBytes < 0.9 * bytesAs('F32') ? 'F16' : 'F32';
const typeNames = { F32: 'float32', F16: '16-bit floats', BF16: '16-bit floats', int8: 'int8' };
const gibibytes = (bytes) => `${(bytes / 2 ** 30).toFixed(1)} GiB`;
const fits = (bytes) => bytes + workingBytes <= memoryLimitBytes;
/** Returns the memory that the weights take, or refuses them and names the precision that would fit. */
export function requireRoom(bytesAs, type) {
    const bytes = bytesAs(type);
    if (fits(bytes))
        return bytes;
    const least = bytesAs('int8');
    const advice = fits(least)
        ? `With precision: 'int8' it would fit, in ${gibibytes(least)}`
        : `No precision would fit: int8 needs ${gibibytes(least)}`;
    throw new Error(`This model is too large to fit: it needs ${bytes} bytes (${gibibytes(bytes)}) as ${typeNames[type]}, and the memory limit is ${gibibytes(memoryLimitBytes)}. ${advice}`);
}
