import { listOf } from '../shared/english.ts';
import { type Replay, summarise } from '../shared/record.ts';
import { readRecordFile } from './record-file.ts';
import { say } from './terminal.ts';

export async function replay(path: string, json: boolean): Promise<void> {
  const record = await readRecordFile(path);
  say(json ? JSON.stringify(summarise(record.game, record.state, record.steps.length, true)) : story(record));
}

function story({ game, header, steps, state }: Replay): string {
  const words = game.words(header);
  const width = String(steps.length).length;
  const lines = steps.flatMap(({ events }, index) =>
    events.map(
      (event, nth) => `${String(nth === 0 ? index + 1 : '').padStart(width)}  ${words.event(event)}`,
    ),
  );
  const title = `${game.title}: ${listOf(header.players.map(({ id }) => words.name(id)))}`;
  const standing = game.status(state).over ? 'Over' : 'Still in play';
  return [title, '', ...lines, '', `${standing}: ${words.headline(state)}`].join('\n');
}
