import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './scratch-folder.ts';

const MOUNT = ['--map-root-user', '--mount', 'sh', '-c'];

/** It takes Linux, with user namespaces allowed. */
export const canMakeDisk = spawnSync('unshare', [...MOUNT, 'mount -t tmpfs tmpfs /tmp']).status === 0;

/** A real filesystem that only commands run `within` it can see, and that goes when the test ends. */
export async function smallDisk(megabytes: number) {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec cat`;
  const keeper = spawn('unshare', [...MOUNT, script, folder]);
  onTestFinished(() => void keeper.kill());
  await once(keeper.stdout, 'data');
  const filler = `/proc/${keeper.pid}/root${folder}/filler`;
  return {
    folder,
    within: ['nsenter', `--target=${keeper.pid}`, '--user', '--mount', '--preserve-credentials'],
    /** Takes every byte that is free. */
    fill: () => expect(() => appendFileSync(filler, Buffer.alloc(megabytes * 2 ** 20))).toThrow('ENOSPC'),
    empty: () => rmSync(filler),
  };
}
