/** "Red", "Red and Blue", "Red, Blue and Yellow". */
export function listOf(items: readonly (string | number)[], joint = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** "1 soldier", "2 soldiers". */
export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "19:05". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Looks up the name that a player gave, or else the game's own name for that seat. */
export const namer =
  (players: readonly { id: string; name?: string }[], fallback: (id: string) => string = capital) =>
  (id: string): string =>
    players.find((player) => player.id === id)?.name ?? fallback(id);
