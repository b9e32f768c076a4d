/** A sentence has words that the lab's language lacks. */
export declare class UnknownWordError extends Error {
    readonly name = "UnknownWordError";
    /** The unknown words, as they were typed. */
    readonly words: string[];
    constructor(unknown: string[]);
}
export interface Sentence {
    tokens: string[];
    tokenIds: number[];
    /** [question][position]: the right answers. */
    truth: string[][];
}
/** Letter case, spacing and the style of quotes make no difference. */
export declare function readSentence(text: string): Sentence;
/** A held-out sentence: no lab has been trained on it. */
export declare function sampleSentence(seed: number): string;
