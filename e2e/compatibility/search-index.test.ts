import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startFirm } from '../../api/test/firm.ts';
import { fullName } from '../../sync-protocol/src/rules/customer-wording.ts';
import { searchableText } from '../../sync-protocol/src/rules/search-text.ts';
import { FIXTURES, frozenReleases } from './sets.ts';

test.each(frozenReleases())(
  "a database of release %s is indexed afresh, by today's rules",
  async (release) => {
    const firm = await startFirm();
    await firm.restart(() => {
      rmSync(firm.dataDir, { recursive: true });
      cpSync(path.join(FIXTURES, release, 'server'), firm.dataDir, { recursive: true });
    });
    const indexed = firm.store.db.$client.prepare('select text from customer_search where rowid = ?').pluck();
    const [customers] = (await firm.admin.get('/api/customer')).body;
    expect(customers).not.toEqual([]);
    for (const customer of customers) {
      const appliances = (await firm.admin.get(`/api/appliances?customer_id=${customer.id}`)).body;
      const { address, phone, postcode } = customer;
      const codes = [postcode, ...[customer, ...appliances].map(({ serialNumber }) => serialNumber)];
      expect(indexed.get(customer.id), 'Add a migration that puts every customer in customers_to_index').toBe(
        searchableText({ name: fullName(customer), texts: [address], phone, codes }),
      );
    }
  },
);
