import type { CoreFactory, CoreModule } from './bindings.js';
import { type RunItems, type Setup } from './thread-work.js';
/** From wasm/bindings/threads.cpp. The workers' stacks lie end to end, and grow downwards. */
type Entries = [runItems: number, setStack: number, stacks: number, stackBytes: number];
/** An instance's workers. */
export declare class Helpers {
    #private;
    constructor(threads: number);
    count(): number;
    start(setup: Setup): Promise<void>;
    send([runItems, setStack, stacks, stackBytes]: Entries): void;
    /**
     * Runs a job on every thread that comes for it. The caller does its `errand` first, while the
     * others begin. Returns whether all went well.
     */
    run(job: number, count: number, runItems: RunItems, errand: () => void): boolean;
    stop(): void;
}
/** Gives nothing where there is no shared memory to be had. */
export declare function startOnThreads(factory: CoreFactory, bytes: Uint8Array, threads: number): Promise<{
    core: CoreModule;
    helpers: Helpers;
} | undefined>;
export {};
