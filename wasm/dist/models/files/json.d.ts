import { type Chunks } from './folder.js';
export type Json = Record<string, unknown>;
export declare function readJson(name: string, chunks: Chunks): Promise<Json>;
