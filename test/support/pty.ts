import { closeSync, constants, openSync } from 'node:fs';
import pty from '@lydell/node-pty';

/**
 * A pseudo-terminal that stands for a USB serial device. The hub opens `path`; the test plays the device.
 * Its line discipline echoes until the hub has opened it, so a device should wait to be spoken to.
 * A program that is started later inherits the device's end, so to unplug for real, start the program first.
 */
export function openPty() {
  const { master, slave, ptsName } = pty.open({ encoding: null });
  // A descriptor that never reads keeps the terminal alive across hub restarts, without taking the hub's bytes.
  const keeper = openSync(ptsName, constants.O_RDWR | constants.O_NOCTTY);
  slave.destroy();
  master.on('error', () => {});
  return {
    path: ptsName,
    write: (bytes) => void master.write(bytes),
    onData: (listener) => void master.on('data', listener),
    unplug() {
      if (master.destroyed) return;
      master.destroy();
      closeSync(keeper);
    },
  };
}
