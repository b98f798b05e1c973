import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { GAMES } from '../../shared/games.ts';
import type { ServeFlags } from '../commands/serve.ts';
import { openingFrom } from '../commands/table-opening.ts';
import { serve } from '../serve.ts';
import { realTime } from '../time.ts';
import { Demo } from './demo.ts';

export async function runDemo(command: Command, id: string | undefined, flags: ServeFlags): Promise<void> {
  const { game, header } = await openingFrom(command, id ?? GAMES[0]?.id ?? '', {});
  const demo = new Demo(realTime, (below) => randomInt(below));
  const hub = await serve(flags, {
    data: null,
    devices: demo.devices(flags.serial),
    ...(flags.load === undefined && { load: { game, header, steps: [], state: game.setup(header) } }),
  });
  await demo.play(hub);
}
