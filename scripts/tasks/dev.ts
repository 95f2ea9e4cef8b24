import { spawn } from 'node:child_process';
import path from 'node:path';
import { environmentWithin, root } from './run.ts';

// Whole folders, so that a new migration restarts the server too.
const WATCHED = ['api/src', 'api/migrations', 'sync-protocol/src'];

/** Vite serves the app on PORT and passes everything else to the API, one port higher. */
export function develop(): void {
  const port = Number(process.env.PORT ?? 8080);
  const apiPort = String(port + 1);
  const children = [
    spawn(
      process.execPath,
      [...WATCHED.map((folder) => `--watch-path=${folder}`), '--watch-preserve-output', 'api/src/main.ts'],
      {
        cwd: root,
        stdio: 'inherit',
        env: { ...process.env, PORT: apiPort, PUBLIC_URL: `http://localhost:${port}` },
      },
    ),
    spawn('vite', ['--port', String(port), '--strictPort', '--clearScreen', 'false'], {
      cwd: path.join(root, 'web'),
      stdio: 'inherit',
      env: { ...environmentWithin('web'), API_PORT: apiPort },
      shell: process.platform === 'win32',
    }),
  ];
  const stop = (): void => children.forEach((child) => child.kill());
  for (const child of children) child.on('exit', stop);
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
