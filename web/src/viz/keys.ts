/** Where an arrow key, Home, End, Page Up or Page Down leads, as [rows, columns] to move by. */
const keyMoves: Record<string, readonly [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** Takes the key from the browser if it is a move. With Alt or ⌘ it stays the browser's. */
export function takeMove(event: KeyboardEvent) {
  const move = event.altKey || event.metaKey ? undefined : keyMoves[event.key];
  if (move) event.preventDefault();
  return move;
}

export function clamp(index: number, length: number): number {
  return Math.max(0, Math.min(index, length - 1));
}
