import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ROOT, startProcess } from '../support/process.ts';
import { readFrozen } from './sets.ts';

/** A checkout with its app built. */
export interface Build {
  /** The address of the app's first script, which is named by a checksum of the whole app's code. */
  script: string;
  serve(env: Record<string, string>): ReturnType<typeof startProcess>;
}

/** Through the checkout's own launcher, as `npm start` goes, so each release is built and run in its own way. */
export function buildIn(folder: string): Build {
  const start = [path.join(folder, 'scripts/launch.js'), 'start'];
  execFileSync(process.execPath, [...start, '--version'], { cwd: folder });
  const page = readFileSync(path.join(folder, 'web/dist/index.html'), 'utf8');
  return {
    script: /<script type="module"[^>]* src="([^"]+)"/.exec(page)![1]!,
    serve: (env) => startProcess(start, { env, ready: 'Pilotlight is at' }),
  };
}

/** Takes a release's commit out of git, into an ignored folder that is kept for next time. */
export function checkOut(release: string): string {
  const commit = readFrozen(release, 'commit.txt').trim();
  const folder = path.join(ROOT, '.tools/releases', commit);
  if (existsSync(folder)) return folder;

  const unfinished = `${folder}.unfinished`;
  mkdirSync(unfinished, { recursive: true });
  execFileSync('git', ['archive', '--output', `${unfinished}.tar`, commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', `${unfinished}.tar`, '-C', unfinished]);
  rmSync(`${unfinished}.tar`);
  renameSync(unfinished, folder);
  return folder;
}
