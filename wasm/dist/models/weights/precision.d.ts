import type { WeightType } from '../../engine/fields.js';
import type { Manyheads } from '../../manyheads.js';
import type { ModelSpec } from '../../transformer/spec.js';
import type { Stored } from './names.js';
import type { Placement } from './placements.js';
export declare const precisions: readonly ["exact", "int8"];
/** `'exact'` keeps weights in the type that the file has. `'int8'` rounds the matrices to 8 bits. */
export type Precision = (typeof precisions)[number];
/** The memory that a model's weights take, by the type of its matrices. */
export type Sizer = (type: WeightType) => number;
/** Each answer is kept, since it takes a listing of all the parameters. */
export declare function sizerOf(mh: Manyheads, spec: ModelSpec): Sizer;
/** The 16-bit type that all the matrices are stored in, or else float32, which holds any of them. */
export declare function storedType(placements: Map<Stored, Placement>): WeightType;
/** The same as far as config.json's `dtype` tells. F16 stands for both 16-bit types. */
export declare const statedType: (dtype: unknown) => WeightType;
/** The same as far as the size of the files tells. */
export declare const typeBySize: (bytesAs: Sizer, fileBytes: number) => WeightType;
/** Returns the memory that the weights take, or refuses them and names the precision that would fit. */
export declare function requireRoom(bytesAs: Sizer, type: WeightType): number;
