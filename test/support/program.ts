import { onTestFinished } from 'vitest';
import { http } from './client.ts';
import { launch, TALLYTOP } from './process.ts';
import { scratchFolder } from './scratch.ts';

/** Starts the built program. It is killed when the test ends. */
export function start(args, options) {
  const program = launch([TALLYTOP, ...args], options);
  onTestFinished(() => program.kill());
  return program;
}

/** Runs the built program to its end, and gives its `code`, `stdout` and `stderr`. */
export const tallytop = (...args) => start(args).exited;

/** Runs the built hub on a free port, and resolves once it is ready. */
export async function serve(flags = [], { data = scratchFolder(), command = ['serve'], ...options } = {}) {
  const program = start([...command, '--port', '0', '--no-open', '--data', data, ...flags], options);
  const url = await program.ready();
  return { ...program, url, data, http: (path, request) => http(url, path, request) };
}
