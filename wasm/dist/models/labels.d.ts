export declare function textBytes(text: string): number[];
export declare function byteLevelBytes(token: string): number[];
/** SentencePiece writes a space as ▁, and a byte that it has no token for as <0x0A>. */
export declare function sentencePieceBytes(token: string): number[];
/**
 * One readable label for each of a run of tokens, given their UTF-8 bytes. A character that spans
 * tokens appears in each of them, with "…" on the side where it goes on: "🦊…", "…🦊…", "…🦊".
 */
export declare function labelTokens(tokens: number[][]): string[];
