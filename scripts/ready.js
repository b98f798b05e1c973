// Installs and builds whatever is missing or stale. It runs before anything is installed, so it needs only Node.
import { spawnSync } from 'node:child_process';
import { ensureBrowser } from './browser.js';
import { built, installed, root } from './stamp.js';

function stop(message) {
  console.error(message);
  process.exit(1);
}

function run(doing, ...args) {
  console.error(`${doing}…`);
  // What the step prints goes to stderr, to keep the output of `npm start -- replay --json` clean.
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) stop(`${doing} failed. See the messages above.`);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  stop(`Tallytop needs Node 20.19 or later, and this is ${process.versions.node}. Get it from nodejs.org.`);
}

if (!installed.isFresh()) {
  const npm = process.env.npm_execpath ?? stop('Run this through npm: "npm start" or "npm test".');
  run('Installing', npm, 'ci', '--include=dev', '--include=optional', '--ignore-scripts');
  installed.renew();
}

if (!built.isFresh()) run('Building', 'scripts/build.js');

if (process.argv.includes('--browser') && !(await ensureBrowser(root))) {
  stop('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH to where it is.');
}
