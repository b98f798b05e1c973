import { FACES, roll } from '../../shared/dice.ts';
import { notify } from '../ui/notice.ts';
import type { Table } from './table.ts';

/** Plays from the keyboard: 1 to 6 enter a die, R has the hub roll, U undoes and P pauses. */
export function pressKey({ context, stage, link }: Table, key: string): void {
  const face = FACES.find((face) => String(face) === key);
  const letter = key.toLowerCase();
  if (letter === 'u') void stage.send('undo', link.stamp());
  else if (letter === 'p') void stage.send('pause', { paused: !context.scene.clock.paused });
  else if (face || letter === 'r') {
    if (!context.prompts.some(({ kind }) => kind === 'roll')) notify('No player has a roll to make now.');
    else void (face ? context.play(roll(face)) : context.draw());
  }
}
