import { defaultSteps, language, readSentence, sampleSentence } from 'manyheads/lab';
import { expect, test } from 'vitest';
import { colourScale } from '../../web/src/viz/colours.ts';
import {
  button,
  card,
  heatmaps,
  mh,
  modelOf,
  panel,
  pictures,
  sentenceBox,
  stepsShown,
  tableOf,
  typeSentence,
} from './lab-support.js';
import { cellsOf, choose, linkOf, trained, useSite } from './support.js';

const open = useSite();
const percent = (share) => `${Math.round(100 * share)}%`;
const options = (page, name) =>
  page
    .locator('#lab')
    .getByRole('radiogroup', { name, exact: true })
    .locator('label')
    .allInnerTexts();
const set = (page, group, option) => choose(page.locator('#lab'), group, option);

/** Each cell's colour is the shared scale's for the weight that the package computes. */
async function expectTruePixels(page, heads) {
  await expect.poll(() => heatmaps(page).count()).toBe(heads);
  const { tokens, weights } = (await modelOf(page)).inspect(await sentenceBox(page).inputValue());
  expect(weights.shape).toEqual([heads, tokens.length, tokens.length]);
  const scale = colourScale('light');
  for (let head = 0; head < heads; head++) {
    const cells = (await cellsOf(heatmaps(page).nth(head).locator('canvas'))).flat();
    expect(cells).toHaveLength(tokens.length ** 2);
    const errors = cells.flatMap((cell, at) => {
      const masked = at % tokens.length > Math.floor(at / tokens.length);
      const colour = masked
        ? [0, 0, 0, 0]
        : [...scale.paint(weights.data[head * cells.length + at]).rgb, 255];
      return cell.map((channel, i) => Math.abs(channel - colour[i]));
    });
    expect(Math.max(...errors)).toBeLessThanOrEqual(2);
  }
}

test('it trains on opening, and shows the model’s own weights, readings, jobs and scores', async () => {
  const page = await open();
  expect(await trained(page)).toContain(`4 heads, trained for ${defaultSteps} steps`);
  await expectTruePixels(page, 4);

  const model = await modelOf(page);
  const { tokens, weights } = model.inspect(await sentenceBox(page).inputValue());
  const axes = await heatmaps(page).first().locator('text').allTextContents();
  expect(axes.map((word) => word.trim())).toEqual([...tokens, ...tokens]);

  for (const [head, { lookBack, entropyBits }] of mh.readings(weights).entries()) {
    const [shownLookBack, shownEntropy] = await card(page, head).locator('dd').allInnerTexts();
    expect(Math.abs(shownLookBack - lookBack)).toBeLessThan(0.051);
    expect(Math.abs(shownEntropy - entropyBits)).toBeLessThan(0.051);
  }

  const shares = model
    .jobs()
    .map((jobs) => jobs.find((job) => job.question === 'previous word').share);
  const best = Math.max(...shares);
  expect(await card(page, shares.indexOf(best)).innerText()).toContain(
    `previous word, ${percent(best)}`,
  );

  const scores = await tableOf(page, 'scores');
  const { accuracy, questions } = model.evaluate();
  for (const question of questions)
    expect(scores[question.name][1]).toBe(percent(question.accuracy));
  expect(scores['all at once'][1]).toBe(percent(accuracy));
  expect(accuracy).toBeGreaterThan(0.9);
});

test('changing heads and width changes the heatmaps, their pixels and the costs', async () => {
  const page = await open();
  const costs = async () => {
    const counts = await tableOf(page, 'cost');
    delete counts['Time here'];
    return counts;
  };
  await trained(page);
  const atFour = await pictures(page);

  // 4d² parameters, 8Td² + 4T²d FLOPs, H·T² exponentials, and four bytes a value, with T = 16.
  await set(page, 'Heads', 8);
  await expect.poll(costs).toEqual({
    Parameters: ['4,096', '512', 'same'],
    FLOPs: ['164k', '20.5k', 'same'],
    Exponentials: ['2,048', '256', '↑ ×2'],
    'Score memory': ['8 KiB', '1 KiB', '↑ ×2'],
    'K/V cache': ['4 KiB', '512 B', 'same'],
  });
  await trained(page, /^\s*8 heads/);
  await expectTruePixels(page, 8);
  const atEight = await pictures(page);
  expect(new Set([...atFour, ...atEight]).size).toBe(12);
  expect(await panel(page, 'heads').locator('.slice').allInnerTexts()).toEqual([...'01234567']);
  await expect
    .poll(async () => (await tableOf(page, 'cost'))['Time here'][0])
    .toMatch(/^[\d.]+ [µm]s$/);

  await set(page, 'Width', 48);
  await expect.poll(costs).toMatchObject({
    Parameters: ['9,216', '1,152', '↑ ×2.25'],
    Exponentials: ['2,048', '256', 'same'],
  });
  expect(await options(page, 'Heads')).toEqual(['1', '2', '3', '4', '6', '8', '12', '16', '24']);
  await trained(page);
  await expectTruePixels(page, 8);
  expect(new Set([...atEight, ...(await pictures(page))]).size).toBe(16);

  expect(await options(page, 'Key/value heads')).toEqual(['1', '2', '4', '8']);
  await set(page, 'Key/value heads', 2);
  await expect.poll(costs).toMatchObject({
    Exponentials: ['2,048', '256', 'same'],
    'K/V cache': ['1.5 KiB', '192 B', '↓ ×0.25'],
  });
});

test('a cancelled run is never drawn, and a finished one comes back without training', async () => {
  const page = await open();
  await trained(page);
  const atFour = await pictures(page);
  await set(page, 'Width', 128);
  await expect.poll(() => stepsShown(page)).toBeGreaterThan(0);

  await panel(page, 'heads')
    .locator('h2')
    .evaluate((heading) => {
      window.headings = new Set();
      const note = () => window.headings.add(heading.textContent);
      new MutationObserver(note).observe(heading, { subtree: true, characterData: true });
    });
  await set(page, 'Width', 32);
  await panel(page, 'heads').getByText('dimension 8').waitFor();
  // The cost's timing queues behind the cancelled slice, so by now that has come and gone.
  await expect.poll(async () => (await tableOf(page, 'cost'))['Time here'][0]).toMatch(/s$/);
  const headings = await page.evaluate(() => [...window.headings]);
  expect(headings.filter((heading) => heading.includes('dimension 8'))).toEqual([
    expect.stringContaining(`trained for ${defaultSteps} steps`),
  ]);
  expect(await pictures(page)).toEqual(atFour);

  await page.locator('#lab').getByRole('button', { name: 'Seed: one more' }).click();
  await expect.poll(() => linkOf(page).seed).toBe('2');
  await trained(page);
  expect(new Set([...atFour, ...(await pictures(page))]).size).toBe(8);
});

test('one head scores far below four, until it trains longer', async () => {
  const page = await open('heads=1');
  const score = async (words) => Number(/(\d+)% all right/.exec(await trained(page, words))[1]);
  const first = await score();
  expect(first).toBeLessThan(75);
  await button(page.locator('#lab'), 'Train longer').click();
  expect(await score((2 * defaultSteps).toLocaleString('en'))).toBeGreaterThan(first);
});

test('pausing holds a step that its link returns to, and untrained weights say so', async () => {
  const page = await open('rounds=50');
  await expect.poll(() => stepsShown(page)).toBeGreaterThan(200);
  await button(page, 'Pause').click();
  await expect.poll(() => linkOf(page).pause).toBeDefined();
  const steps = Number(linkOf(page).pause);
  await trained(page);
  expect(await stepsShown(page)).toBe(steps);
  const paused = await pictures(page);

  await page.reload();
  await trained(page);
  expect(await pictures(page)).toEqual(paused);

  await button(page, 'Show untrained').click();
  await trained(page, /untrained/);
  expect(await panel(page, 'heads').getByText('no clear job').count()).toBe(4);
  expect(new Set([...paused, ...(await pictures(page))]).size).toBe(8);

  await button(page, 'Resume').click();
  await expect.poll(() => stepsShown(page)).toBeGreaterThan(steps);
});

test('switching a head off shows which question breaks', async () => {
  const page = await open();
  await trained(page);
  const model = await modelOf(page);
  const worst = (head) =>
    model.evaluate({ off: [head] }).questions.sort((a, b) => a.accuracy - b.accuracy)[0];
  const [head] = [0, 1, 2, 3].sort((a, b) => worst(a).accuracy - worst(b).accuracy);
  const { name, accuracy } = worst(head);
  expect(accuracy).toBeLessThan(0.6);

  const score = async () => (await tableOf(page, 'scores'))[name][1];
  const before = await score();
  await card(page, head).getByRole('switch').click();
  await expect.poll(score).toBe(`↓${percent(accuracy)}`);
  expect(await card(page, head).textContent()).toContain(
    `${name} ${before} → ${percent(accuracy)}`,
  );
  await card(page, head).getByRole('switch').click();
  await expect.poll(score).toBe(before);
});

test('selecting a word shows where each head looks from it', async () => {
  const page = await open();
  await trained(page);
  const { tokens, weights } = (await modelOf(page)).inspect(await sentenceBox(page).inputValue());
  const sentence = panel(page, 'heads').getByRole('table');
  await sentence.getByRole('button').nth(6).click();
  for (let head = 0; head < 4; head++) {
    const cells = await sentence.locator('tbody tr').nth(head).locator('td').allInnerTexts();
    const row = weights.data.subarray((head * tokens.length + 6) * tokens.length);
    expect(cells).toHaveLength(tokens.length);
    cells.forEach((cell, i) =>
      expect(Math.abs((parseInt(cell) || 0) - 100 * row[i])).toBeLessThan(0.51),
    );
  }
});

test('it reads a new sentence or the learner’s own, and names a word that it doesn’t know', async () => {
  const page = await open();
  await trained(page);
  const words = () => panel(page, 'heads').getByRole('table').getByRole('button').allInnerTexts();
  const first = await words();
  await button(page.locator('#lab'), 'New sentence').click();
  await expect.poll(words).not.toEqual(first);

  const own = sampleSentence(12);
  await typeSentence(page, `  ${own.toUpperCase().replaceAll(' ', '   ')} `);
  await expect.poll(words).toEqual(readSentence(own).tokens);
  await expectTruePixels(page, 4);

  const alert = page.locator('#lab').getByRole('alert');
  await typeSentence(page, `${language.names[0]} zebra`);
  expect(await alert.innerText()).toContain('doesn’t know “zebra”');
  expect(await alert.innerText()).toContain(language.words.join(' '));
  for (const text of ['', '🦓 שלום 你好', `${own} `.repeat(200), '<img src=x onerror=alert(1)>']) {
    await typeSentence(page, text);
    expect(await alert.innerText()).toMatch(/^The lab (can’t read|doesn’t know)/);
    expect(await sentenceBox(page).inputValue()).toBe(text);
  }
  expect(await alert.locator('img').count()).toBe(0);
  expect(await words()).toEqual(readSentence(own).tokens);
});
