import type { Json } from './files/json.js';
export interface PreTokenizer {
    config?: Json;
    pattern?: RegExp;
    /** The steps of a sequence. */
    tokenizers?: (PreTokenizer | null)[];
}
/** The part of the library that we use. Its own types don't resolve under `nodenext`. */
export interface LibraryTokenizer {
    normalizer: ((text: string) => string) | null;
    pre_tokenizer: PreTokenizer | null;
    encode(text: string): {
        ids: (number | undefined)[];
        tokens: string[];
    };
    id_to_token(id: number): string | undefined;
    get_added_tokens_decoder(): Map<number, unknown>;
}
export interface TokenizerLibrary {
    Tokenizer: new (tokenizer: Json, config: Json) => LibraryTokenizer;
}
export declare function importTokenizerLibrary(): Promise<TokenizerLibrary>;
