import type { Json } from './files/json.js';
import type { TokenizerLibrary } from './tokenizer-library.js';
/** Text to token ids, and token ids to readable labels, from a tokenizer.json. */
export declare class TextTokenizer {
    #private;
    constructor({ Tokenizer }: TokenizerLibrary, json: Json);
    encode(text: string): number[];
    labels(ids: number[]): string[];
}
