import { geometricMean } from '../suite/race.mjs';
import { buildNames } from './format.mjs';

/** @typedef {NonNullable<import('../suite/index.mjs').Results['rows']>[number]} RowResult */

/**
 * onnxruntime's fastest operator for a row.
 * @param {Record<string, number>} milliseconds
 */
export function fastestOrt(milliseconds) {
  const entries = Object.entries(milliseconds).filter(([name]) => name.startsWith('ort'));
  const [name, time] = entries.sort((a, b) => a[1] - b[1])[0] ?? ['', NaN];
  return { operator: name.replace('ort ', ''), time };
}

/**
 * How many times as fast as onnxruntime one of our builds is.
 * @param {{ milliseconds: Record<string, number> }} result
 * @param {string} variant
 */
export const speedUp = ({ milliseconds }, variant) =>
  fastestOrt(milliseconds).time / (milliseconds[variant] ?? NaN);

/**
 * The geometric mean. It leaves out decoding, where a peer has to copy its cache in.
 * @param {RowResult[]} results
 * @param {string} variant
 */
export function meanSpeedUp(results, variant) {
  const counted = results.filter(({ row }) => row.work !== 'decode');
  return geometricMean(counted.map((result) => speedUp(result, variant)));
}

/**
 * Our builds that took part.
 * @param {{ milliseconds: Record<string, number> }[]} results
 */
export const variantsIn = (results) =>
  Object.keys(buildNames).filter((variant) => results[0]?.milliseconds[variant]);
