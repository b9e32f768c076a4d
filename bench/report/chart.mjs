import { scaleLinear } from 'd3-scale';
import { buildNames, describeRow, times } from './format.mjs';
import { meanSpeedUp, speedUp, variantsIn } from './ratios.mjs';

const layout = { width: 760, left: 280, right: 60, top: 84, bar: 14, gap: 12, bottom: 48 };
const colours = ['#0072b2', '#e69f00'];

/** @type {(x: number, y: number, content: string, attributes?: string) => string} */
const text = (x, y, content, attributes = '') =>
  `<text x="${x.toFixed(1)}" y="${y}" dy="0.35em" ${attributes}>${content}</text>`;

/** @type {(x: number, y: number, width: number, series: number) => string} */
const bar = (x, y, width, series) =>
  `<rect x="${x}" y="${y}" width="${width.toFixed(1)}" height="${layout.bar - 2}" fill="${colours[series]}"/>`;

/**
 * Our speed-up over onnxruntime on the main rows, in the last runtime that measured them.
 * @param {import('../runtimes.mjs').Run[]} runs
 * @returns {string | undefined} an SVG, unless there is nothing to compare
 */
export function drawChart(runs) {
  const run = runs.findLast(({ rows }) => rows?.length);
  const results = run?.rows?.filter(({ set }) => set === 'main') ?? [];
  const variants = variantsIn(results);
  const groups = results.map((result) => ({
    label: describeRow(result.row),
    values: variants.map((variant) => speedUp(result, variant)),
  }));
  groups.push({
    label: 'geometric mean, without decoding',
    values: variants.map((variant) => meanSpeedUp(results, variant)),
  });
  const largest = Math.max(...groups.flatMap(({ values }) => values));
  if (!run || !Number.isFinite(largest)) return undefined;

  const { width, left, right, top, gap, bottom } = layout;
  const x = scaleLinear([0, Math.max(1, largest)], [left, width - right]).nice();
  const step = variants.length * layout.bar + gap;
  const end = top + groups.length * step;
  const title = `Times as fast as onnxruntime-web, in ${run.runtime}`;
  const legend = variants.flatMap((variant, series) => [
    bar(left + 130 * series, 48, 12, series),
    text(left + 130 * series + 18, 54, buildNames[variant] ?? variant),
  ]);
  const grid = x
    .ticks(6)
    .flatMap((tick) => [
      `<path d="M${x(tick).toFixed(1)} ${top - gap}V${end}" stroke="#e3e3e3"/>`,
      text(x(tick), end + 12, `${tick}×`, 'text-anchor="middle"'),
    ]);
  const bars = groups.flatMap(({ label, values }, group) => [
    text(left - 10, top + group * step + (step - gap) / 2 - 1, label, 'text-anchor="end"'),
    ...values.flatMap((value, series) => {
      const y = top + group * step + series * layout.bar;
      const label = text(x(value) + 5, y + 6, times(value), 'font-size="11"');
      return [bar(left, y, x(value) - left, series), label];
    }),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${end + bottom}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#222">`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(16, 24, title, 'font-size="16" font-weight="600"'),
    text(left - 10, 54, 'tokens × width × heads', 'text-anchor="end" fill="#666"'),
    ...legend,
    ...grid,
    ...bars,
    `<path d="M${x(1).toFixed(1)} ${top - gap}V${end}" stroke="#222" stroke-dasharray="4 3"/>`,
    text(x(1), end + 30, 'onnxruntime-web', 'text-anchor="middle"'),
    '</svg>\n',
  ].join('\n');
}
