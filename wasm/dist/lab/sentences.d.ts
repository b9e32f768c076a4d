export declare function isHeldOut(ids: readonly number[]): boolean;
/** A seeded source of sentences, as token ids. */
export declare class Writer {
    #private;
    constructor(seed: number, stream?: number);
    next(heldOut: boolean): number[];
}
