import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { PrintFlags } from '../commands/print.ts';
import { openingFrom } from '../commands/table-opening.ts';
import { InputError } from '../errors.ts';
import { explainFileError } from '../files.ts';
import { say } from '../terminal.ts';
import { makePdf } from './pdf.ts';

export async function runPrint(command: Command, id: string, flags: PrintFlags): Promise<void> {
  const opening = await openingFrom(command, id, flags);
  const pdf = await makePdf(opening, flags.paper);
  try {
    await writeFile(flags.out, pdf);
  } catch (error) {
    throw new InputError(explainFileError('write', flags.out, error));
  }
  say(`Wrote ${flags.out}. Print it at actual size. Its first page says what the others are.`);
}
