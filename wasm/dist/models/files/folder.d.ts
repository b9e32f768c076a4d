/** A file's bytes in order. A chunk is valid only until the next one is asked for. */
export type Chunks = AsyncIterable<Uint8Array>;
export interface FileInfo {
    /** 0 when a server doesn't say. */
    bytes: number;
    /** Whether reading it takes a download. */
    remote: boolean;
}
/** Wherever a model's files are: on disk, on a server or picked by the user. */
export interface Folder {
    /** Names the place in error messages. */
    readonly label: string;
    /** Undefined when there is no such file. */
    stat(name: string): Promise<FileInfo | undefined>;
    /** Hands a file to `consume`. A cache keeps the file only if `consume` succeeds. */
    read<T>(name: string, consume: (chunks: Chunks) => Promise<T>): Promise<T>;
}
/** Safari's streams aren't async iterable. */
export declare function streamChunks(stream: ReadableStream<Uint8Array>): Chunks;
export declare function messageOf(error: unknown): string;
