import { type Chunks, type FileInfo, type Folder } from './folder.js';
interface Probe extends FileInfo {
    /** Changes when the file does. Empty if the server doesn't say: a size alone would miss retraining. */
    version: string;
}
/** Files under a base URL. A cached file is used while the server's is the same or out of reach. */
export declare class RemoteFolder implements Folder {
    #private;
    readonly label: string;
    private readonly base;
    private readonly cache;
    private readonly signal;
    constructor(label: string, base: URL, cache: Cache | undefined, signal: AbortSignal | undefined);
    stat(name: string): Promise<Probe | undefined>;
    read<T>(name: string, consume: (chunks: Chunks) => Promise<T>): Promise<T>;
}
export {};
