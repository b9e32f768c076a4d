import { defaultSteps, readSentence } from 'manyheads/lab';
import { bytes } from '../format.js';
import { goTo } from '../state/display.svelte.js';
import { accepts } from '../state/link.js';
import type { ValuesOf } from '../state/link.js';
import { linkState, holdHistory } from '../state/url.svelte.js';
import { toFailure } from '../workers/protocol.js';
import type { Failure } from '../workers/protocol.js';
import { labWorker } from './lab-worker.js';
import { Recent } from './recent.js';
import { divisors, labSchema, tellingWord } from './settings.js';
import type { LabModel, View, ViewRequest } from './types.js';

type Settings = ValuesOf<typeof labSchema.fields>;

export const settings = linkState(labSchema);

/** A language model's weights, picked by mistake, would fill the memory before being refused. */
const largestFile = 64 * 2 ** 20;

const fromTheStart = { rounds: 1, pause: undefined, untrained: false, off: [] };

/** Trains whatever the link describes, one picture at a time, and holds the latest picture of it. */
class LabSession {
  failure = $state.raw<Failure>();
  #opened = $state.raw<LabModel & { name: string; id: number; over: string }>();
  #latest = $state.raw<View>();
  #pausing = $state(false);
  #attempt = $state(0);
  #filesOpened = 0;
  readonly #finished = new Recent<View>(32);

  readonly #chosen = $derived({
    width: settings.width,
    heads: settings.heads,
    kvHeads: settings.kv ?? settings.heads,
    headDim: settings.width / settings.heads,
    seed: settings.seed,
  });

  /** A model opened from a file. It stands in for the link's until another shape is chosen. */
  readonly file = $derived(
    this.#opened?.over === JSON.stringify(this.#chosen) ? this.#opened : undefined,
  );
  readonly config = $derived(this.file?.config ?? this.#chosen);
  /** The step at which training will end. */
  readonly budget = $derived(
    (this.file?.steps ?? defaultSteps) + (settings.rounds - 1) * defaultSteps,
  );

  readonly #request: ViewRequest = $derived.by(() => {
    const file = settings.untrained ? undefined : this.file;
    const stop = Math.max(Math.min(settings.pause ?? Infinity, this.budget), file?.steps ?? 0);
    return {
      run: JSON.stringify([this.config, file?.id]),
      config: this.config,
      file,
      steps: settings.untrained ? 0 : stop,
      sentence: settings.sentence,
      off: settings.off.filter((head) => head < this.config.heads),
    };
  });

  /** Undefined until the present run has something to show: another run's picture never stands in. */
  readonly view = $derived.by(() => {
    const { run, steps } = this.#request;
    const view = this.#latest;
    return view?.run === run && view.steps <= steps ? view : undefined;
  });

  /** Follows the picture, so that words and weights change together. */
  readonly #sentence = $derived(this.view?.sentence ?? settings.sentence);
  readonly tokens = $derived(readSentence(this.#sentence).tokens);
  /** The selected word's position. */
  readonly word = $derived(
    Math.min(settings.word ?? tellingWord(this.tokens), this.tokens.length - 1),
  );

  readonly #settled = $derived(this.view?.steps === this.#request.steps);
  readonly training = $derived(!this.#settled && !this.failure);
  readonly paused = $derived(this.#pausing || (settings.pause ?? Infinity) < this.budget);

  #model: (LabModel & { run: string }) | undefined;

  /** The model once training has finished or paused. It stays the same object until that changes. */
  readonly model: LabModel | undefined = $derived.by(() => {
    const { run, steps, config } = this.#request;
    if (this.#model?.run === run && this.#model.steps === steps) return this.#model;
    const saved = this.#settled ? this.view?.bytes : undefined;
    return (this.#model = saved && { run, config, steps, bytes: saved });
  });

  start(): void {
    $effect.pre(() => {
      void this.#attempt;
      const controller = new AbortController();
      void this.#follow(this.#request, controller.signal);
      return () => controller.abort();
    });
  }

  async #follow(request: ViewRequest, signal: AbortSignal): Promise<void> {
    const key = JSON.stringify({ ...request, file: undefined });
    let view = this.#finished.get(key);
    this.failure = undefined;
    this.#pausing = false;
    if (view) this.#latest = view;
    try {
      // The cost is asked for in this same turn, and should not wait behind a slice of training.
      await Promise.resolve();
      while (view?.steps !== request.steps) {
        view = await labWorker.run('advance', request, { signal });
        signal.throwIfAborted();
        this.#latest = view;
        if (this.#pausing && view.steps < request.steps) return settings.set({ pause: view.steps });
      }
      this.#pausing = false;
      this.#finished.set(key, view);
    } catch (error) {
      if (!signal.aborted) this.failure = toFailure(error);
    }
  }

  readonly retry = (): void => void this.#attempt++;

  /** Takes effect at the next picture, whose step then goes into the link. */
  pause(): void {
    this.#pausing = true;
  }

  resume(): void {
    this.#pausing = false;
    settings.set({ pause: undefined, untrained: false });
  }

  trainLonger(): void {
    settings.set({ rounds: settings.rounds + 1, pause: undefined, untrained: false });
  }

  /** Starts a new run. Head counts that no longer fit become the nearest smaller ones that do. */
  reshape(changes: Partial<Pick<Settings, 'width' | 'heads' | 'kv' | 'seed'>>): void {
    const fit = (whole: number, wanted: number) =>
      divisors(whole).findLast((count) => count <= wanted) ?? 1;
    const { width = settings.width, seed = settings.seed } = changes;
    const heads = fit(width, changes.heads ?? settings.heads);
    const kv = fit(heads, changes.kv ?? settings.kv ?? heads);
    this.#opened = undefined;
    settings.set({ ...fromTheStart, width, heads, kv: kv < heads ? kv : undefined, seed });
  }

  /** Sets up an experiment and goes to the lab. The seed and sentence stay unless given. */
  setUp(experiment: Partial<Settings>): void {
    const shape = { width: labSchema.fields.width.initial, heads: labSchema.fields.heads.initial };
    this.#opened = undefined;
    holdHistory(true);
    settings.set({ ...fromTheStart, ...shape, kv: undefined, ...experiment });
    goTo('lab');
    holdHistory(false);
  }

  /** Rejects with the reason when the file is no lab model, and then changes nothing. */
  async open(file: File): Promise<void> {
    if (file.size > largestFile) {
      throw new Error(`At ${bytes(file.size)} it is far larger than a saved lab model.`);
    }
    const model = await labWorker.run('open', new Uint8Array(await file.arrayBuffer()));
    const { width, heads, kvHeads, seed } = model.config;
    const shape = { width, heads, kv: kvHeads < heads ? kvHeads : undefined, seed };
    // The package can save shapes that the controls don't offer. The link then stays as it was.
    settings.set(accepts(labSchema, shape) ? { ...fromTheStart, ...shape } : fromTheStart);
    const over = JSON.stringify(this.#chosen);
    this.#opened = { ...model, name: file.name, id: ++this.#filesOpened, over };
  }
}

export const lab = new LabSession();
