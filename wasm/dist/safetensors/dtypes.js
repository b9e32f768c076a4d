const largestHalf = 65504;
function halfToFloat(bits) {
    const exponent = (bits >> 10) & 31;
    const fraction = bits & 1023;
    const sign = bits & 0x8000 ? -1 : 1;
    if (exponent === 31)
        return fraction ? NaN : sign * Infinity;
    return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}
/** The bits of the nearest 16-bit float, ties to even; undefined when a finite value overflows. */
export function floatToHalf(value) {
    if (Number.isNaN(value))
        return 0x7e00;
    const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
    const size = Math.abs(value);
    if (size === Infinity)
        return sign | 0x7c00;
    if (size >= largestHalf + 16)
        return undefined;
    // A fraction that rounds up to 2048 carries into the exponent field, which is the right result.
    const exponent = Math.max(-14, Math.floor(Math.log2(size)));
    const exact = size * 2 ** (10 - exponent);
    const rounded = exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
    return sign | (((exponent + 14) << 10) + rounded);
}
let halves;
// The three checkpoint types have loops of their own, since they decode hundreds of megabytes.
const decodeF32 = (source, target) => {
    for (let i = 0; i < target.length; i++)
        target[i] = source.getFloat32(4 * i, true);
};
const decodeF16 = (source, target) => {
    const table = (halves ??= new Float32Array(65536).map((_, bits) => halfToFloat(bits)));
    for (let i = 0; i < target.length; i++)
        target[i] = table[source.getUint16(2 * i, true)] ?? NaN;
};
const decodeBF16 = (source, target) => {
    const bits = new Uint32Array(target.buffer, target.byteOffset, target.length);
    for (let i = 0; i < bits.length; i++)
        bits[i] = source.getUint16(2 * i, true) << 16;
};
function byValue(bytes, read) {
    const decode = (source, target) => {
        for (let i = 0; i < target.length; i++)
            target[i] = Number(read(source, bytes * i));
    };
    return { bytes, decode };
}
export const dtypes = {
    F64: byValue(8, (source, at) => source.getFloat64(at, true)),
    F32: { bytes: 4, decode: decodeF32 },
    F16: { bytes: 2, decode: decodeF16 },
    BF16: { bytes: 2, decode: decodeBF16 },
    I64: byValue(8, (source, at) => source.getBigInt64(at, true)),
    I32: byValue(4, (source, at) => source.getInt32(at, true)),
    I16: byValue(2, (source, at) => source.getInt16(at, true)),
    I8: byValue(1, (source, at) => source.getInt8(at)),
    U64: byValue(8, (source, at) => source.getBigUint64(at, true)),
    U32: byValue(4, (source, at) => source.getUint32(at, true)),
    U16: byValue(2, (source, at) => source.getUint16(at, true)),
    U8: byValue(1, (source, at) => source.getUint8(at)),
    BOOL: byValue(1, (source, at) => (source.getUint8(at) ? 1 : 0)),
};
export function dataView(bytes) {
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
/** Fills `target` with the values stored in `bytes`, which need no alignment. */
export function decodeInto(target, dtype, bytes) {
    dtypes[dtype].decode(dataView(bytes), target);
    return target;
}
