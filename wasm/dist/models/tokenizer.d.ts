import type { Json } from './files/json.js';
/** Text to token ids, and token ids to readable labels, from a tokenizer.json. */
export declare class TextTokenizer {
    #private;
    constructor(json: Json);
    encode(text: string): number[];
    labels(ids: number[]): string[];
}
