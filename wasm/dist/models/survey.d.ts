import type { Manyheads } from '../index.js';
import { type Architecture } from './families/index.js';
import type { FileInfo, Folder } from './files/folder.js';
export declare const tokenizerFile = "tokenizer.json";
/** All that can be known of a checkpoint without reading its tokenizer or weights. */
export interface Survey extends Architecture {
    memoryBytes: number;
    shards: string[];
    /** The tokenizer and the shards. */
    files: Map<string, FileInfo>;
}
export declare function survey(mh: Manyheads, folder: Folder): Promise<Survey>;
