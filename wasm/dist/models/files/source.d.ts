import type { Folder } from './folder.js';
/** A folder path (Node), a base URL, a Hugging Face id, or the files themselves. */
export type ModelSource = string | URL | Iterable<File>;
export interface SourceOptions {
    signal?: AbortSignal;
    /** Where hub ids are looked up. By default HF_ENDPOINT in Node, or else Hugging Face itself. */
    hub?: string | URL;
    /** False neither reads nor fills the browser's cache. */
    cache?: boolean;
}
export declare function openSource(source: ModelSource, options: SourceOptions): Promise<Folder>;
