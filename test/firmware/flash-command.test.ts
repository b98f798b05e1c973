import { expect, onTestFinished, test } from 'vitest';
import { tallytop } from '../support/program.ts';
import { onTerminal } from './emulator/cable.ts';
import { ModelledBoard } from './emulator/stk500.ts';

function plugIn() {
  const board = new ModelledBoard();
  const port = onTerminal(board);
  onTestFinished(port.unplug);
  const heard = [];
  port.onData((bytes) => heard.push(bytes));
  return { path: port.path, heard };
}

test('tallytop flash writes the chosen board, shows its progress, and says what to do next', async () => {
  const { path } = plugIn();
  expect(await tallytop('flash', 'station', '--serial', path, '--name', 'north')).toMatchObject({
    code: 0,
    stderr: 'Connecting done\nWriting    done\nVerifying  done\nStarting   done\n',
    stdout: `${path} is now a station called north.\nCheck it with: tallytop listen --serial ${path}\n`,
  });
});

test.each([
  ['no port', () => ['station'], 2, '--serial'],
  ['an empty port', () => ['station', '--serial', ''], 2, 'Give a port'],
  ['two ports', (path) => ['station', '--serial', path, '--serial', `${path}0`], 2, 'one board at a time'],
  ['an unknown firmware', (path) => ['dice', '--serial', path], 2, 'station, die'],
  ['a bad name', (path) => ['die', '--serial', path, '--name', 'Red Die'], 1, '"Red Die" cannot be a name'],
  ['a port that is not there', (path) => ['die', '--serial', `${path}-gone`], 1, 'is not there'],
])('with %s, it explains and touches no board', async (_, flags, code, message) => {
  const { path, heard } = plugIn();
  const result = await tallytop('flash', ...flags(path));
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(heard).toEqual([]);
});
