import { onTestFinished } from 'vitest';
import { openSerial } from '../../../hub/devices/transports/serial.ts';
import { testHub } from '../../support/hub.ts';
import { openPty } from '../../support/pty.ts';

const STEP_MS = 20;

/** A board behind a pseudo-terminal, with a count of the bytes that are still on their way. */
function plugIn(board) {
  const pty = openPty();
  onTestFinished(pty.unplug);
  const output = [];
  const cable = { board, path: pty.path, open: false, inFlight: 0 };
  board.onByte((byte) => cable.open && output.push(byte));
  pty.onData((bytes) => {
    cable.inFlight -= bytes.length;
    board.write(bytes);
  });
  return Object.assign(cable, {
    run(ms) {
      board.run(ms);
      cable.inFlight += output.length;
      if (output.length > 0) pty.write(Buffer.from(output.splice(0)));
    },
  });
}

/**
 * The real hub, with `boards` on real serial ports. The hub's clock and the boards move in step, and each step
 * waits for its bytes to arrive, so the outcome is the same however slowly the emulator runs.
 */
export async function hubWith(boards, options = {}) {
  const cables = boards.map(plugIn);

  async function openTransport(spec, events) {
    const cable = cables.find(({ path }) => path === spec.path);
    function data(bytes) {
      cable.inFlight -= bytes.length;
      events.data(bytes);
    }
    const transport = await openSerial(spec, { ...events, data });
    cable.open = true;
    function write(bytes) {
      cable.inFlight += bytes.length;
      transport.write(bytes);
    }
    return { ...transport, write };
  }

  const ports = cables.map(({ path, board }) => ({ path, driver: 'station', baud: board.line.baud }));
  const hub = await testHub({ ...options, devices: { ports, openTransport, listPorts: async () => [] } });

  async function pass(ms) {
    for (let left = ms; left > 0; left -= STEP_MS) {
      while (cables.some(({ open, inFlight }) => !open || inFlight > 0)) await new Promise(setImmediate);
      await hub.wait(STEP_MS);
      await hub.hands.settled();
      for (const cable of cables) cable.run(STEP_MS);
    }
  }
  return { ...hub, pass };
}
