import { existsSync } from 'node:fs';
import path from 'node:path';
import { run } from './run.ts';

// The headless shell is Chromium without its windows and menus, and takes half the time to open a page.
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function onPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find((file) => existsSync(file));
}

/** Undefined leaves the choice to Playwright, which uses its own download. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM || BROWSERS.map(onPath).find(Boolean);
}

/** The headless shell refuses every notification, so their tests need a whole browser. */
export function findWholeChromium(): string | undefined {
  return process.env.CHROMIUM || BROWSERS.slice(1).map(onPath).find(Boolean);
}

export function installChromium(): void {
  const hasApt = process.getuid?.() === 0 && onPath('apt-get');
  if (hasApt ? findWholeChromium() : findChromium()) return;
  console.error('Installing Chromium…');
  if (hasApt) {
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    run('apt-get', ['update', '-qq']);
    run('apt-get', [
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium',
      'chromium-headless-shell',
      'fonts-liberation',
    ]);
  } else {
    run('playwright', ['install', 'chromium'], { within: 'e2e' });
  }
}
