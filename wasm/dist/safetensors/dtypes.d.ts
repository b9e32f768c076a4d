/** The bits of the nearest 16-bit float, ties to even; undefined when a finite value overflows. */
export declare function floatToHalf(value: number): number | undefined;
type Decoder = (source: DataView, target: Float32Array) => void;
export declare const dtypes: {
    F64: {
        bytes: number;
        decode: Decoder;
    };
    F32: {
        bytes: number;
        decode: Decoder;
    };
    F16: {
        bytes: number;
        decode: Decoder;
    };
    BF16: {
        bytes: number;
        decode: Decoder;
    };
    I64: {
        bytes: number;
        decode: Decoder;
    };
    I32: {
        bytes: number;
        decode: Decoder;
    };
    I16: {
        bytes: number;
        decode: Decoder;
    };
    I8: {
        bytes: number;
        decode: Decoder;
    };
    U64: {
        bytes: number;
        decode: Decoder;
    };
    U32: {
        bytes: number;
        decode: Decoder;
    };
    U16: {
        bytes: number;
        decode: Decoder;
    };
    U8: {
        bytes: number;
        decode: Decoder;
    };
    BOOL: {
        bytes: number;
        decode: Decoder;
    };
};
export type Dtype = keyof typeof dtypes;
export declare function dataView(bytes: Uint8Array): DataView;
/** Fills `target` with the values stored in `bytes`, which need no alignment. */
export declare function decodeInto(target: Float32Array, dtype: Dtype, bytes: Uint8Array): Float32Array;
export {};
