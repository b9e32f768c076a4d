// The four questions that every position answers, and their right answers.
import { animals, hearerVerbs, names, speechVerbs, verbs, words } from './words.js';
const none = 'none';
/** In each list of answers, the last means that there is nothing to name yet. */
export const questions = [
    { name: 'previous word', answers: [...words, none] },
    { name: 'subject', answers: [...names, none] },
    { name: 'latest name', answers: [...names, none] },
    { name: 'open mark', answers: ['“', '(', none] },
];
/** For each token id, its place in `list`, or −1. */
const placesIn = (list) => words.map((word) => list.indexOf(word));
const marks = ['“', '('];
const opens = placesIn(marks);
const closes = placesIn(['”', ')']);
const bracket = marks.indexOf('(');
const actors = placesIn([...names, ...animals]);
const actions = placesIn([...verbs, ...speechVerbs, ...hearerVerbs]);
/** The position of the first name or animal outside brackets, or −1 if a verb comes before any. */
export function subjectOf(ids) {
    let bracketed = false;
    for (let position = 0; position < ids.length; position++) {
        const id = ids[position] ?? 0;
        if (opens[id] === bracket || closes[id] === bracket)
            bracketed = opens[id] === bracket;
        else if (actions[id] !== -1)
            break;
        else if (actors[id] !== -1 && !bracketed)
            return position;
    }
    return -1;
}
/**
 * Calls `visit` for each position and question with the right answer's number, and the position
 * that holds the evidence for it (−1 if none does). The number is −1 when the model has no such
 * answer to give, as for a subject that is an animal.
 */
function forEachAnswer(ids, visit) {
    const subject = subjectOf(ids);
    const subjectId = ids[subject] ?? Infinity;
    const subjectName = subjectId < names.length ? subjectId : -1;
    let latest = -1;
    let mark = -1;
    const open = [];
    ids.forEach((id, position) => {
        if (id < names.length) {
            latest = position;
        }
        else if (opens[id] !== -1) {
            open.push(opens[id] ?? -1);
            mark = position;
        }
        else if (closes[id] !== -1) {
            if (open.at(-1) === closes[id])
                open.pop();
            mark = position;
        }
        visit(position, 0, position > 0 ? (ids[position - 1] ?? 0) : words.length, position - 1);
        if (subject < 0 || position < subject)
            visit(position, 1, names.length, -1);
        else
            visit(position, 1, subjectName, subject);
        visit(position, 2, latest < 0 ? names.length : (ids[latest] ?? 0), latest);
        visit(position, 3, open.at(-1) ?? marks.length, mark);
    });
}
/** [T, questions]: the right answers' numbers. */
export function targetsOf(ids) {
    const targets = [];
    forEachAnswer(ids, (_position, _question, answer) => targets.push(answer));
    return targets;
}
/** [question][position]: the right answers, in words. */
export function truthOf(ids) {
    const truth = questions.map(() => []);
    forEachAnswer(ids, (_position, question, answer, source) => {
        truth[question]?.push(questions[question]?.answers[answer] ?? words[ids[source] ?? -1] ?? '');
    });
    return truth;
}
/**
 * [question][position]: the earlier position that holds each answer, or −1. A token that is its own
 * answer needs no head, so it doesn't count.
 */
export function sourcesOf(ids) {
    const sources = questions.map(() => []);
    forEachAnswer(ids, (position, question, _answer, source) => {
        sources[question]?.push(source < position ? source : -1);
    });
    return sources;
}
