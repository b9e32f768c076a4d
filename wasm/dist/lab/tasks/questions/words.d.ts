export declare const names: string[];
export declare const animals: string[];
export declare const adjectives: string[];
export declare const verbs: string[];
export declare const speechVerbs: string[];
export declare const hearerVerbs: string[];
export declare const openers: string[];
export declare const links: string[];
export declare const asideWords: string[];
/** A word's token id is its place here. Names come first, so theirs is their place in `names` too. */
export declare const words: string[];
/** The most tokens that a sentence may have. */
export declare const context = 16;
