<script lang="ts">
  import { defaultSteps, language } from 'manyheads/lab';
  import Button from '../../components/Button.svelte';
  import Figure from '../../components/Figure.svelte';
  import Legend from '../../components/Legend.svelte';
  import LineChart from '../../components/LineChart.svelte';
  import Term from '../../components/Term.svelte';
  import type { Table } from '../../export/table.js';
  import { percent, plural } from '../../format.js';
  import { lossCurve } from '../../lab/loss-curve.js';
  import SentenceForm from '../../lab/SentenceForm.svelte';
  import { settings } from '../../lab/session.svelte.js';
  import { mostRounds } from '../../lab/settings.js';
  import { linkState } from '../../state/url.svelte.js';
  import { live } from '../../workers/live.svelte.js';
  import Failures from '../shared/Failures.svelte';
  import Finding from '../shared/Finding.svelte';
  import Key from '../shared/Key.svelte';
  import { quick } from '../shared/pools.js';
  import Seed from '../shared/Seed.svelte';
  import { width } from '../shared/shapes.js';
  import { train } from '../shared/training.js';
  import type { Run } from '../shared/types.js';
  import section from './section.js';
  import Side from './Side.svelte';

  const link = linkState(section);
  const budget = $derived(link.rounds * defaultSteps);

  function side(key: 'first' | 'second', name: string, colour: string) {
    const training = live<Run, Run>((run) =>
      train({ width, heads: link[key], seed: link.seed }, { ...run, rounds: link.rounds }),
    );
    const now = () => training.value ?? training.progress;
    const seen = live(({ signal }) => {
      const model = now();
      return model && quick.run('inspect', { model, sentence: settings.sentence }, { signal });
    });
    return { key, name, colour, training, now, seen };
  }

  const sides = [
    side('first', 'Model A', 'var(--series-2)'),
    side('second', 'Model B', 'var(--series-1)'),
  ];
  const runs = $derived(sides.flatMap(({ training }) => training.value ?? []));

  const finding = $derived.by(() => {
    if (runs.length < sides.length) return undefined;
    const scores = runs.map(({ config, score }, i) => {
      const where = i === 0 ? ' of words' : '';
      return `${percent(score.accuracy)}${where} with ${plural(config.heads, 'head')}`;
    });
    return `After ${plural(budget, 'step')} each, all four answers are right at ${scores.join(', and at ')}.`;
  });

  const table = (): Table => ({
    columns: ['Heads', 'Steps', 'Held-out loss', 'All right', ...language.questions],
    rows: runs.map(({ config, steps, score }) => [
      ...[config.heads, steps, score.loss, score.accuracy],
      ...score.questions.map(({ accuracy }) => accuracy),
    ]),
  });
</script>

<div class="prose">
  <p>
    A head gives each word one weighted average. In the lab, every word must find four things at
    once: the previous word, the subject, the latest name and any open quote or bracket. A single
    head has to share its 100% among them, and an average of “Omar” and “Ali” doesn’t say which was
    which. Several heads can each spend all of their weight on one thing.
  </p>
  <p>
    These two models have the same width, the same number of <Term id="parameter">parameters</Term>
    and the same training sentences. Neither is a re-cut of the other: each shape is trained afresh.
  </p>
</div>

<Figure name="shapes" title="Two shapes on one budget" {table}>
  {#snippet controls()}
    <SentenceForm
      sentence={settings.sentence}
      onchange={(sentence) => settings.set({ sentence, word: undefined })}
    />
  {/snippet}
  <Failures of={sides.flatMap(({ training, seen }) => [training, seen])} />
  <div class="columns" style:--column="19rem" style:gap="1.5rem 2.5rem">
    {#each sides as { key, name, colour, now, seen } (key)}
      <Side
        {name}
        {colour}
        heads={link[key]}
        run={now()}
        seen={seen.latest}
        onchange={(heads) => link.set({ [key]: heads })}
      />
    {/each}
  </div>
  <Key text="Each row of weights adds up to 100%. Select any word."><Legend /></Key>
  <div class="columns" style:--column="19rem" style:gap="1rem 2.5rem">
    <LineChart
      label="Training loss of both models, step by step"
      height={9}
      series={sides.map(({ key, colour, now }) => ({
        name: plural(link[key], 'head'),
        points: lossCurve(now()?.losses ?? [], budget),
        colour,
        dashed: key === 'first',
        dots: false,
      }))}
      x={{ label: 'Step', domain: [0, budget] }}
      y={{ label: 'Training loss', log: true, domain: [0.0001, 10] }}
    />
    <div class="verdict">
      <Finding text={finding} waiting="Training both models…" room={110} />
      <div class="actions">
        <Button
          kind="primary"
          disabled={link.rounds >= mostRounds}
          onclick={() => (link.rounds = Math.min(mostRounds, 2 * link.rounds))}
        >
          Train longer
        </Button>
        <Button disabled={link.rounds === 1} onclick={() => (link.rounds = 1)}>Start again</Button>
        <Seed {link} />
      </div>
    </div>
  </div>
  {#snippet caption()}
    Both have width {width} and are trained here, on your device. “Train longer” doubles the steps of
    both.
  {/snippet}
</Figure>

<div class="prose">
  <p>
    One head is handicapped, not helpless. Given enough training it can learn a code, such as giving
    the subject a reliably larger weight than the latest name, so that both can be read out of one
    average. Train longer to see how much of the gap that closes, and at what cost in steps.
  </p>
</div>

<style>
  .verdict {
    display: grid;
    align-content: start;
    gap: 0.6rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem;
  }
</style>
