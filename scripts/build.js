import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { built, root } from './stamp.js';

// Lit and socket.io pick their production builds by this.
process.env.NODE_ENV = 'production';
rmSync(join(root, 'dist'), { recursive: true, force: true });

await build({
  root,
  configFile: false,
  logLevel: 'warn',
  build: { ssr: 'hub/tallytop.ts', outDir: 'dist/hub', target: 'node20' },
});
chmodSync(join(root, 'dist/hub/tallytop.js'), 0o755);

const display = join(root, 'display');
const pages = readdirSync(display).filter((name) => name.endsWith('.html'));
if (pages.length > 0) {
  await build({
    root: display,
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: join(root, 'dist/display'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input: pages.map((page) => join(display, page)) },
    },
  });
}

built.renew();
