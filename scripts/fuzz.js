// Runs every property and fuzz test for much longer than `npm test` does.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './stamp.js';

const tests = readdirSync(join(root, 'test'), { recursive: true })
  .map((path) => join(root, 'test', path))
  .filter(
    (path) => path.endsWith('.test.ts') && /fast-check|holdsInRandomGames/.test(readFileSync(path, 'utf8')),
  );

const env = { FUZZ_RUNS: '1000', ...process.env };
const vitest = join(root, 'node_modules/vitest/vitest.mjs');
const { status } = spawnSync(process.execPath, [vitest, 'run', '--testTimeout=0', ...tests], {
  cwd: root,
  stdio: 'inherit',
  env,
});
process.exit(status ?? 1);
