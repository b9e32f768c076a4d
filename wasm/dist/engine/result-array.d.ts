/** Makes the array for a call's result ahead of time. */
export declare class ResultArray {
    #private;
    expect(length: number): void;
    /** Makes the array, if the others have enough `work` to keep them busy meanwhile. Never throws. */
    prepare(work: number): void;
    copyOf(values: Float32Array): Float32Array;
}
