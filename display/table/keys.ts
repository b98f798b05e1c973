import type { ReactiveController } from 'lit';
import { FACES, roll } from '../../shared/dice.ts';
import { notify } from '../ui/notice.ts';
import type { TablePage } from './table-page.ts';

/** Plays from the keyboard: 1 to 6 enter a die, R has the hub roll, U undoes and P pauses. */
export class Keys implements ReactiveController {
  constructor(private readonly page: TablePage) {
    page.addController(this);
  }

  hostConnected(): void {
    window.addEventListener('keydown', this.#listen);
  }

  hostDisconnected(): void {
    window.removeEventListener('keydown', this.#listen);
  }

  readonly #listen = (event: KeyboardEvent): void => {
    const isTyping = event.composedPath()[0] instanceof HTMLInputElement;
    if (!(isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey)) this.#press(event.key);
  };

  #press(key: string): void {
    const { table, isBusy } = this.page;
    if (!table || isBusy) return;
    const { context, stage, link } = table;
    const face = FACES.find((face) => String(face) === key);
    const letter = key.toLowerCase();
    if (letter === 'u') void stage.send('undo', link.stamp());
    else if (letter === 'p') void stage.send('pause', { paused: !context.scene.clock.paused });
    else if (face || letter === 'r') {
      if (!context.prompts.some(({ kind }) => kind === 'roll')) notify('No roll is due now.');
      else void (face ? context.play(roll(face)) : context.draw());
    }
  }
}
