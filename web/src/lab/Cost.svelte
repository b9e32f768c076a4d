<script lang="ts">
  import { language } from 'manyheads/lab';
  import type { Table } from '../export/table.js';
  import { live } from '../workers/live.svelte.js';
  import { costRows, describeEarlier } from './cost-rows.js';
  import Panel from './Panel.svelte';
  import { labWorker } from './lab-worker.js';
  import { lab } from './session.svelte.js';
  import type { Shape } from './types.js';

  let compared: Shape[] = [];

  /** The present shape and the one before it. At first, one head of the same width stands in. */
  const shapes = $derived.by(() => {
    const { width, heads, kvHeads, headDim } = lab.config;
    const now = { width, heads, kvHeads, headDim };
    const [before = { width, heads: 1, kvHeads: 1, headDim: width }] = compared;
    if (JSON.stringify(now) !== JSON.stringify(before)) compared = [now, before];
    else if (compared.length === 0) compared = [now];
    return compared;
  });

  const priced = (timed: boolean, signal: AbortSignal) =>
    labWorker.run('price', { shapes, timed }, { signal });
  const counted = live(({ signal }) => {
    void lab.failure;
    return priced(false, signal);
  });

  // The clock waits for training, by when the browser has optimised the core.
  const warm = $derived(Boolean(lab.view && (!lab.training || lab.view.trainingMs > 1500)));
  const timed = live(({ signal }) => (warm ? priced(true, signal) : undefined));
  const stillTimed = $derived(
    JSON.stringify(timed.latest?.map(({ shape }) => shape)) === JSON.stringify(shapes),
  );

  const [now, before] = $derived((stillTimed ? timed.latest : counted.value) ?? []);
  const rows = $derived(costRows(now, before));

  const table = (): Table => ({
    columns: ['Cost', 'Total', 'Per head'],
    rows: rows.map(({ name, unit, total, perHead }) => [
      unit ? `${name} (${unit})` : name,
      total ?? '',
      perHead ?? '',
    ]),
  });
</script>

<Panel name="cost" title="Cost" detail="of the layer, for {language.context} words" {table}>
  <table>
    <thead>
      <tr class="label">
        <td></td>
        <th scope="col">Total</th>
        <th scope="col">Per head</th>
        <th scope="col" class="against">
          {shapes[0] && shapes[1] ? `vs ${describeEarlier(shapes[1], shapes[0])}` : 'Change'}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, format, total, perHead, change } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td class="total">{total === undefined ? '…' : format(total)}</td>
          <td class="each">{perHead === undefined ? '' : format(perHead)}</td>
          <td>
            {#if change}<span class={change.kind}>{change.text}</span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: var(--text-s);
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    font-weight: inherit;
    text-align: right;
    white-space: nowrap;
  }

  tbody :is(th, td) {
    height: 1.625rem;
    border-top: 1px solid var(--rule);
  }

  thead td {
    width: 5.9rem;
  }

  thead th {
    padding-bottom: 0.15rem;
  }

  .against {
    width: 5.2rem;
  }

  tbody th {
    text-align: left;
  }

  .total {
    font-weight: 650;
  }

  .each {
    color: var(--muted);
  }

  span {
    display: block;
    width: 4.4rem;
    margin-left: auto;
    border-radius: 1rem;
    font-size: 0.8125rem;
    font-weight: 650;
    line-height: 1.2rem;
    text-align: center;
  }

  .same {
    background: var(--well);
    color: var(--muted);
  }

  .more {
    background: var(--warn);
    color: var(--paper);
  }

  .less {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
