import { chromium } from 'playwright-core';
import { findBrowser } from '../../scripts/browser.js';

export async function launchChromium() {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error('Install Chrome or Chromium, or set CHROME_PATH to where it is.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
