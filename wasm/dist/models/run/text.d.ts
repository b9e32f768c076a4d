import type { Encoding } from '../tokenizer/tokenizer.js';
import type { Loaded } from './loaded.js';
export declare function encode({ tokenizer }: Loaded, text: unknown, pair?: unknown): Encoding;
/** Token ids that are not for a pass, so that there may be any number of them. */
export declare const readTokenIds: (model: Loaded, name: string, ids: unknown) => number[];
/** Refuses too few tokens, too many, and ids that have no embedding. */
export declare function checkIds(model: Loaded, name: string, ids: number[], least: number): number[];
/** A text or its ids, with the token types where the model has more than one. */
export declare function readText(model: Loaded, name: string, input: unknown, { least, pair }?: {
    least?: number;
    pair?: unknown;
}): {
    tokens: number[];
    types?: number[];
};
/** A token id, or a text that is one token. */
export declare function readToken(model: Loaded, name: string, token: unknown): number;
