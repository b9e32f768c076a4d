import { SvelteMap } from 'svelte/reactivity';
import { decodeLink, encodeLink, isSame, keyOf } from './link.js';
import type { Fields, Schema, ValuesOf } from './link.js';
import { schemas } from './schemas.js';

/** Reactive values. Assigning to one, or `set`ting several, adds one step to the history. */
export type LinkState<F extends Fields> = { -readonly [Name in keyof F]: ValuesOf<F>[Name] } & {
  set(changes: Partial<ValuesOf<F>>, options?: { replace?: boolean }): void;
};

const values = new SvelteMap<string, unknown>();

/** What was wrong with the address that the learner opened. */
export const damage = $state({ problems: [] as string[] });

/** Safari refuses more than a hundred changes of address in ten seconds. */
const replaceDelayMs = 120;
let pendingReplace: ReturnType<typeof setTimeout> | undefined;
let held = false;

/** The address of the page as it is now, with some keys changed. */
export function currentLink(changes: Record<string, unknown> = {}): string {
  const changed = new SvelteMap([...values, ...Object.entries(changes)]);
  return `${location.href.split('#')[0]}#${encodeLink(changed, schemas)}`;
}

function writeAddress(replace: boolean): void {
  if (held) return;
  clearTimeout(pendingReplace);
  if (replace) {
    pendingReplace = setTimeout(() => history.replaceState({}, '', currentLink()), replaceDelayMs);
  } else if (currentLink() !== location.href) {
    history.pushState({}, '', currentLink());
  }
}

/** Everything that changes between `holdHistory(true)` and `(false)` is one step in the history. */
export function holdHistory(now: boolean): void {
  const ended = held && !now;
  held = now;
  if (ended) writeAddress(false);
}

/** Leaves equal values alone, so that nothing is computed again for them. */
function store(schema: Schema, valueOf: (name: string, key: string) => unknown): boolean {
  let changed = false;
  for (const [name, field] of Object.entries(schema.fields)) {
    const key = keyOf(schema, name);
    const value = valueOf(name, key);
    if (values.has(key) && isSame(field, value, values.get(key))) continue;
    values.set(key, value);
    changed = true;
  }
  return changed;
}

function readAddress(): void {
  clearTimeout(pendingReplace);
  const fragment = location.hash.slice(1);
  // A bare `#pruning` is the usual way to point at a part of a page.
  const link = decodeLink(/^[a-z][\w-]*$/.test(fragment) ? `at=${fragment}` : fragment, schemas);
  for (const schema of schemas) store(schema, (_, key) => link.values.get(key));
  damage.problems = link.problems;
}

history.replaceState({}, '');
readAddress();
addEventListener('popstate', readAddress);

export function linkState<F extends Fields>(schema: Schema<F>): LinkState<F> {
  const set = (changes: Record<string, unknown>, { replace = false } = {}) => {
    const valueOf = (name: string, key: string) =>
      name in changes ? changes[name] : values.get(key);
    if (store(schema, valueOf)) writeAddress(replace);
  };
  const state = { set };
  for (const name of Object.keys(schema.fields)) {
    Object.defineProperty(state, name, {
      enumerable: true,
      get: () => values.get(keyOf(schema, name)),
      set: (value: unknown) => set({ [name]: value }),
    });
  }
  return state as LinkState<F>;
}
