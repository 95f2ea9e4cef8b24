import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { isSupported, OLDEST_NODE } from './node-version.js';

test('a Node that misreads Windows-1252 is not supported, and one that reads it is', () => {
  expect(['20.20.2', '24.3.0', '24.15.0', '25.2.1'].filter(isSupported)).toEqual([]);
  expect(['24.16.0', '24.100.0', '25.6.0', '26.0.0'].every(isSupported)).toBe(true);
  expect(new TextDecoder('windows-1252').decode(Uint8Array.of(0x80, 0x92, 0x96, 0xa3))).toBe('€’–£');
  expect(manifest.engines.node).toContain(`^${OLDEST_NODE} `);
});

test('on an older Node the installed command says which to install, and does nothing else', () => {
  const older = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'24.13.0'})";
  const args = ['--import', older, path.join(import.meta.dirname, 'bin.js'), '--version'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('needs Node 24.16.0 or a later 24, and this is Node 24.13.0'),
  });
});
