import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { http } from '../support/client.ts';
import { endlessGame, folder, hubArgs, median, recordOf, server } from '../support/workbench.ts';
import { floorArgs } from './contenders.ts';

export async function* start() {
  const data = folder();
  const { header, actions } = endlessGame(2000);
  await (await server(hubArgs(data, '--load', recordOf(header, actions)))).kill();
  const games = join(data, 'games');
  const [journal] = readdirSync(games);
  for (let copy = 1; copy < 1000; copy++) copyFileSync(join(games, journal), join(games, `0-${copy}.jsonl`));

  const times = [[], []];
  for (let round = 0; round < 21; round++) {
    for (const [index, args] of [hubArgs(data), floorArgs()].entries()) {
      const began = performance.now();
      const program = await server(args);
      times[index].push(performance.now() - began);
      if (index === 0 && (await http(program.url, '/api/state')).json.step !== 2000)
        throw new Error('It did not resume');
      await program.kill();
    }
  }
  const [ours, bare] = times.map(median);
  const result = `${Math.round(ours)} ms against ${Math.round(bare)} ms, ${(ours / bare).toFixed(2)}× (target 2.5×)`;
  yield [
    'resuming 2000 actions among 1000 games, against a bare socket.io server',
    result,
    ours <= 2.5 * bare,
  ];
}
