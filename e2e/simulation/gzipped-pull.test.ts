import { gzipSync } from 'node:zlib';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { expect, test, vi } from 'vitest';
import { startFirm } from '../../api/test/firm.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { deviceAt } from '../support/device.ts';

test('a phone that holds many packs names them gzipped, and is understood', async () => {
  const firm = await startFirm();
  for (let jobs = 0; jobs < 30; jobs++) await firm.addJob({ appuser_id: firm.erin.id });
  const device = deviceAt(firm, firm.erin);
  await pull(device);
  const calls = vi.spyOn(firm.stranger, 'call');
  expect(await pull(device)).toMatchObject({ changed: false });
  expect(calls.mock.calls.map(([, , , headers]) => headers?.['content-encoding'])).toEqual(['gzip']);
});

const swollen = gzipSync(JSON.stringify({ held: { parts: 'x'.repeat(LIMITS.jsonBytes) } }));

test.each([
  ['is over the limit once inflated', swollen, 'gzip', /at most 1 MB/],
  ['is not the gzip that it says', Buffer.from('{"held":{}}'), 'gzip', /decompress/],
  ['is cut short', gzipSync('{"held":{}}').subarray(0, 15), 'gzip', /decompress/],
  ['has another encoding', Buffer.from('{"held":{}}'), 'br', /Content-Encoding: br/],
])('a pull that %s is refused', async (_what, body, encoding, cause) => {
  const { erin } = await startFirm();
  const headers = { 'content-type': 'application/json', 'content-encoding': encoding };
  expect((await erin.post('/api/sync/pull', body, headers)).body.detail).toMatch(cause);
});
