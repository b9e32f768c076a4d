import { refuse, typeName } from '../input/checks.js';
import { decodeInto, dtypes } from './dtypes.js';
import { headerLength, lengthBytes, overlong, parseHeader, truncated } from './header.js';
const file = 'The safetensors file';
/** @internal */
export function asBytes(input) {
    if (ArrayBuffer.isView(input)) {
        return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    }
    if (typeName(input).endsWith('ArrayBuffer'))
        return new Uint8Array(input);
    return refuse('bytes', input, 'a Uint8Array or an ArrayBuffer');
}
/** Reads a whole safetensors file. Floats, integers and booleans all become float32 copies. */
export function readSafetensors(bytes) {
    const all = asBytes(bytes);
    const dataStart = lengthBytes + headerLength(file, all);
    if (all.length < dataStart)
        throw truncated(file, all.length, dataStart);
    const { entries, metadata, dataBytes } = parseHeader(file, all.subarray(lengthBytes, dataStart));
    const size = dataStart + dataBytes;
    if (all.length < size)
        throw truncated(file, all.length, size);
    if (all.length > size)
        throw overlong(file, size);
    const tensors = entries.map(({ name, dtype, shape, begin, end }) => {
        const data = new Float32Array((end - begin) / dtypes[dtype].bytes);
        decodeInto(data, dtype, all.subarray(dataStart + begin, dataStart + end));
        return [name, { data, shape }];
    });
    return { tensors: Object.fromEntries(tensors), metadata };
}
