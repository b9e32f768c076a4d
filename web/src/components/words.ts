/** A token as it is shown: a line break or a lone space would otherwise be invisible. */
export function visible(token: string): string {
  return token.replace(/\r?\n/g, '↵').replaceAll('\t', '⇥').trim() || '␣';
}

/** Cuts between whole characters, never through an emoji or an accent. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = text.match(/\P{M}\p{M}*/gu) ?? [];
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`;
}

/** Where an arrow key, Home, End, Page Up or Page Down leads, as [rows, columns] to move by. */
export const keyMoves: Record<string, readonly [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

export function clamp(index: number, length: number): number {
  return Math.max(0, Math.min(index, length - 1));
}
