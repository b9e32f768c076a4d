import { type Folder } from './folder.js';
export declare function pickedFolder(files: File[]): Folder;
