import type { Chunks } from './folder.js';
/** Undefined in Node, on a page that isn't secure, and where storage is blocked. */
export declare function openCache(): Promise<Cache | undefined>;
/** Removes every model file that `loadModel` has kept in this browser. */
export declare function clearModelCache(): Promise<void>;
/**
 * Streams `chunks` to both `consume` and the cache, at the pace of the slower. The entry appears
 * only once `consume` has accepted the whole file, and a full cache doesn't stop `consume`.
 */
export declare function consumeAndStore<T>(chunks: Chunks, consume: (chunks: Chunks) => Promise<T>, store: (body: ReadableStream<Uint8Array>) => Promise<void>): Promise<T>;
