// Generates the lab's sentences. unlike.ts has their grammar too, so change the two together.
import { below, isHeldOut } from '../../random.js';
import * as lexicon from './words.js';
export const shortest = 12;
// Training asks for thousands of sentences a second, so words are turned into ids beforehand.
const id = (word) => lexicon.words.indexOf(word);
const ids = {
    adjectives: lexicon.adjectives.map(id),
    animals: lexicon.animals.map(id),
    asideWords: lexicon.asideWords.map(id),
    verbs: lexicon.verbs.map(id),
    speechVerbs: lexicon.speechVerbs.map(id),
    hearerVerbs: lexicon.hearerVerbs.map(id),
    openers: lexicon.openers.map(id),
    links: lexicon.links.map(id),
    lastNight: ['last', 'night'].map(id),
    oneDay: ['one', 'day'].map(id),
    the: id('the'),
    a: id('a'),
    that: id('that'),
    comma: id(','),
    fullStop: id('.'),
    exclamation: id('!'),
    openQuote: id('“'),
    closeQuote: id('”'),
    openBracket: id('('),
    closeBracket: id(')'),
};
const startsWithVowel = lexicon.words.map((word) => /^[aeiou]/.test(word));
/** A source of sentences, as token ids. */
export class Writer {
    #random;
    #ids = [];
    constructor(random) {
        this.#random = random;
    }
    next(heldOut) {
        do {
            this.#ids = [];
            this.#sentence();
        } while (this.#ids.length < shortest ||
            this.#ids.length > lexicon.context ||
            isHeldOut(this.#ids) !== heldOut);
        return this.#ids;
    }
    #say(word) {
        this.#ids.push(word);
    }
    #sayOne(choices) {
        this.#say(choices[below(choices.length, this.#random)] ?? -1);
    }
    /** Never one that the sentence has used, since "Ben met Ben" doesn't read well. */
    #name() {
        let name;
        do
            name = below(lexicon.names.length, this.#random);
        while (this.#ids.includes(name));
        this.#say(name);
    }
    #someone() {
        if (this.#random() < 0.65) {
            this.#name();
            return;
        }
        const described = this.#random() < 0.5;
        const article = this.#ids.length;
        this.#say(ids.the);
        if (described)
            this.#sayOne(ids.adjectives);
        this.#sayOne(ids.animals);
        const vowelNext = startsWithVowel[this.#ids[article + 1] ?? 0];
        if (!vowelNext && this.#random() >= 0.6)
            this.#ids[article] = ids.a;
    }
    #maybeAside() {
        if (this.#random() >= 0.2)
            return;
        this.#say(ids.openBracket);
        this.#sayOne(ids.asideWords);
        this.#someone();
        this.#say(ids.closeBracket);
    }
    #clause() {
        this.#someone();
        this.#sayOne(ids.verbs);
        this.#someone();
    }
    #predicate() {
        const kind = this.#random();
        if (kind < 0.4) {
            this.#sayOne(ids.verbs);
            this.#someone();
            this.#maybeAside();
            return;
        }
        if (kind < 0.7) {
            this.#sayOne(ids.speechVerbs);
        }
        else {
            this.#sayOne(ids.hearerVerbs);
            this.#someone();
        }
        if (this.#random() < 0.35) {
            this.#say(ids.that);
            this.#clause();
            return;
        }
        if (this.#random() < 0.3)
            this.#say(ids.comma);
        this.#say(ids.openQuote);
        this.#clause();
        this.#say(ids.closeQuote);
    }
    #sentence() {
        const opening = this.#random();
        if (opening < 0.45)
            this.#sayOne(ids.openers);
        else if (opening < 0.75) {
            for (const word of opening < 0.6 ? ids.lastNight : ids.oneDay)
                this.#say(word);
            if (this.#random() < 0.3)
                this.#say(ids.comma);
        }
        this.#name();
        this.#maybeAside();
        this.#predicate();
        while (this.#ids.length < shortest - 1) {
            if (this.#random() < 0.2)
                this.#say(ids.comma);
            this.#sayOne(ids.links);
            this.#someone();
            this.#predicate();
        }
        this.#say(this.#random() < 0.9 ? ids.fullStop : ids.exclamation);
    }
}
