// Mounts a small file system of its own, so it needs Linux and root.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../support/client.ts';
import { endlessGame, folder, hubArgs, recordOf, server } from '../support/workbench.ts';

/** Plays until the hub refuses, applies the cure, and tries the same action again. */
async function refusedThenCured(hub, actions, cure) {
  const screen = await connect(hub.url);
  const next = () => screen.play(actions[screen.feeds.scene.step]);
  let answer = await next();
  while (answer.ok) answer = await next();
  const { step } = screen.feeds.scene;
  const wasShown = screen.feeds.trouble !== null;
  cure();
  const isCured = (await next()).ok && screen.feeds.scene.step === step + 1 && screen.feeds.trouble === null;
  screen.close();
  await hub.kill();
  return {
    step: step + 1,
    message: answer.error.message,
    met: answer.error.kind === 'unsaved' && wasShown && isCured,
  };
}

export async function* disk() {
  const { header, actions } = endlessGame(500);
  const data = folder();
  const mount = (...options) => execFileSync('mount', [...options, data]);
  mount('-t', 'tmpfs', '-o', 'size=256k', 'tmpfs');
  try {
    const hub = await server(hubArgs(data, '--load', recordOf(header, [])));
    const filler = join(data, 'filler');
    try {
      writeFileSync(filler, Buffer.alloc(2 ** 20));
    } catch {}
    const full = await refusedThenCured(hub, actions, () => rmSync(filler));
    yield ['a full disk', full.message.replace(data, 'DATA'), full.met];

    mount('-o', 'remount,ro');
    const locked = await refusedThenCured(await server(hubArgs(data)), actions, () =>
      mount('-o', 'remount,rw'),
    );
    yield [
      'a read-only folder',
      locked.message.replace(data, 'DATA'),
      locked.met && locked.step === full.step + 1,
    ];
  } finally {
    execFileSync('umount', ['--lazy', data]);
  }
}
