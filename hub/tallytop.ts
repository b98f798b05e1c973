#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addDemo } from './commands/demo.ts';
import { addDoctor } from './commands/doctor.ts';
import { addFlash } from './commands/flash.ts';
import { addListen } from './commands/listen.ts';
import { addPrint } from './commands/print.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { codeOf, InputError, messageOf } from './errors.ts';
import { warn } from './terminal.ts';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

const program = new Command('tallytop')
  .description('The banker and referee for board games played on real cardboard')
  .version(version)
  .showHelpAfterError('Run "tallytop --help" to see the commands and their flags.')
  .exitOverride();

// Each command loads what it needs only when it runs, so that the hub starts quickly.
addServe(program);
addDemo(program);
addReplay(program);
addPrint(program);
addSimulate(program);
addListen(program);
addFlash(program);
addDoctor(program);

// A reader such as `head` may stop listening. That is no error.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : BAD_INPUT));
// A log on a full disk must not take the game down with it.
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_USAGE);
  warn(error instanceof InputError ? error.message : `Tallytop failed: ${messageOf(error)}`);
  process.exit(BAD_INPUT);
}
