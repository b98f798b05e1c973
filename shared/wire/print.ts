import type { Call } from './calls.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export interface PrintCalls {
  /** A game's print-and-play set. Unless `standard`, it follows the game in play, or else that game's last setup. */
  print: Call<
    { game: string; paper: Paper; standard?: boolean },
    { filename: string; pdf: ArrayBuffer | Uint8Array }
  >;
}
