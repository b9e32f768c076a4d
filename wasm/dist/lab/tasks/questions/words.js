// The lab's vocabulary. Saved models index into it, so a change here needs a new format version.
const split = (text) => text.split(' ');
export const names = split('Ada Ali Amy Anna Ben Bo Cara Dan Eli Eva Finn Gus Hana Ian Ivy Jon Kai Leo Lena Max Mia Nia ' +
    'Noor Omar Pia Raj Rosa Sam Tom Uma Zoe');
export const animals = split('fox cat dog owl bear goat hare mouse');
export const adjectives = split('old young shy clever');
export const verbs = split('saw met chased helped found called followed');
export const speechVerbs = split('said wrote shouted');
export const hearerVerbs = split('told warned');
export const openers = split('then later today yesterday');
export const links = split('and but while because');
export const asideWords = split('with not');
/** A word's token id is its place here. Names come first, so theirs is their place in `names` too. */
export const words = [
    ...names,
    ...animals,
    ...adjectives,
    ...verbs,
    ...speechVerbs,
    ...hearerVerbs,
    ...openers,
    ...links,
    ...asideWords,
    ...split('the a that last night one day'),
    ...split('. ! , “ ” ( )'),
];
/** The most tokens that a sentence may have. */
export const context = 16;
