import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startFirm } from '../../api/test/firm.ts';
import { forget, tracesIn } from '../../api/test/forgetting.ts';
import { FIXTURES, frozenReleases } from './sets.ts';

test.each(frozenReleases())(
  'a customer in a database of release %s is forgotten to the last byte',
  async (release) => {
    const firm = await startFirm();
    await firm.restart(() => {
      rmSync(firm.dataDir, { recursive: true });
      cpSync(path.join(FIXTURES, release, 'server'), firm.dataDir, { recursive: true });
    });
    // By then, no document has to be kept.
    firm.setTime('2040-01-01');
    // The sample's parked comment has only its label to say whose it is.
    await firm.admin.put('/api/customer/2', { address: '2 Mill Lane' });
    const [customers] = (await firm.admin.get('/api/customer')).body;
    const words = customers
      .flatMap((each: Record<string, string>) =>
        ['lastName', 'address', 'phone', 'email', 'serialNumber', 'landlordName'].map(
          (field) => each[field]!.split('\n')[0],
        ),
      )
      .filter(Boolean);
    expect(tracesIn(firm.dataDir, words)).not.toEqual([]);

    for (const customer of customers) expect((await forget(firm, customer)).body).toEqual({ kept: [] });
    expect(tracesIn(firm.dataDir, words)).toEqual([]);
  },
  60_000,
);
