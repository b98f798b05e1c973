// Installs the package as its users do, in a folder outside the checkout, and plays on it.
// With no argument it checks the `npm pack` tarball. With `git` it checks the checkout's last commit as a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './stamp.js';

const project = mkdtempSync(join(tmpdir(), 'tallytop-package-'));
const installed = join(project, 'node_modules', 'tallytop');
const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  });

function source() {
  if (process.argv[2] === 'git') return `git+${pathToFileURL(root).href}`;
  npm(root, 'pack', '--loglevel=error', '--pack-destination', project);
  return join(project, readdirSync(project)[0]);
}

async function checkHub(program) {
  const record = join(root, 'test/fixtures/records/charity-wars.jsonl');
  writeFileSync(join(project, 'game.jsonl'), readFileSync(record, 'utf8').split('\n')[0]);
  const flags = ['--port', '0', '--no-open', '--data', 'data', '--load', 'game.jsonl'];
  const hub = spawn(process.execPath, [program, ...flags], { cwd: project, stdio: ['ignore', 'pipe', 2] });
  try {
    const { value: line } = await createInterface(hub.stdout)[Symbol.asyncIterator]().next();
    const url = line.replace('Table screen: ', '');
    for (const page of ['', 'phone']) {
      const [, script] = /src="\/([^"]+\.js)"/.exec(await (await fetch(url + page)).text());
      assert.equal((await fetch(url + script)).status, 200);
    }
    const headers = { 'content-type': 'application/json' };
    const played = await fetch(`${url}api/actions`, {
      method: 'POST',
      headers,
      body: '{"type":"roll","value":4}',
    });
    assert.equal((await played.json()).step, 1);
  } finally {
    hub.kill('SIGKILL');
  }
}

try {
  const from = source();
  writeFileSync(join(project, 'package.json'), '{"private":true}');
  npm(project, 'install', '--loglevel=error', from);
  await checkHub(join(installed, 'dist/hub/tallytop.js'));
  npm(project, 'exec', '--no', '--', 'tallytop', 'print', 'gang-wars', '--out', 'set.pdf');
  assert.match(readFileSync(join(project, 'set.pdf'), 'latin1'), /^%PDF/);
  const images = readdirSync(join(root, 'firmware'), { recursive: true }).filter((path) =>
    path.endsWith('.hex'),
  );
  assert.ok(images.length >= 2 && images.every((path) => existsSync(join(installed, 'firmware', path))));
  console.log('The installed package serves a game and its pages, prints, and has its firmware images.');
} finally {
  rmSync(project, { recursive: true, force: true, maxRetries: 5 });
}
