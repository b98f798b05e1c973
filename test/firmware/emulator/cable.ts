import { flash } from '../../../hub/flash/flash.ts';
import { Port } from '../../../hub/flash/port.ts';
import { manualTime } from '../../support/manual-time.ts';
import { openPty } from '../../support/pty.ts';

/**
 * Runs the flasher on `board` in emulated time. Opening the port resets the board, as DTR does.
 * `cable` tells what happened, and `cable.unplug()` pulls it out.
 */
export function flashBoard(board, job) {
  const time = manualTime();
  let events;
  const cable = { opened: [], stages: new Map(), isOpen: () => Boolean(events), unplug: () => events.lost() };
  const chunk = [];
  board.onByte((byte) => chunk.push(byte));

  async function open({ path, baud }, listeners) {
    cable.opened.push(`${path} at ${baud}`);
    events = listeners;
    board.line.baud = baud;
    board.line.queue.length = 0;
    board.reset('button');
    const close = async () => {
      events = undefined;
    };
    return { write: (bytes) => board.write(bytes), close };
  }

  async function run() {
    let ended = false;
    const flashing = flash(new Port('COM3', time, open), job, (stage, done) => cable.stages.set(stage, done));
    const end = () => {
      ended = true;
    };
    flashing.then(end, end);
    while (!ended) {
      await new Promise(setImmediate);
      board.run(2);
      const bytes = Uint8Array.from(chunk.splice(0));
      if (bytes.length > 0) events?.data(bytes);
      time.advance(2);
    }
    return flashing;
  }
  return { cable, done: run() };
}

/**
 * Puts `board` behind a pseudo-terminal, for a program that keeps real time. A terminal has no DTR, so the first
 * byte stands in for the reset. The board runs only while it has something to answer, so it is never impatient.
 */
export function onTerminal(board) {
  const pty = openPty();
  let started = false;
  let answer = [];
  board.onByte((byte) => answer.push(byte));
  pty.onData((bytes) => {
    if (!started) board.reset('button');
    started = true;
    board.write(bytes);
    for (let ms = 0, before = 0; ms < 600 && (answer.length === 0 || answer.length > before); ms += 2) {
      before = answer.length;
      board.run(2);
    }
    pty.write(Buffer.from(answer));
    answer = [];
  });
  return pty;
}
