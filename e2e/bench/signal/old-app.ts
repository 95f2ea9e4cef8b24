import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { DEMO_ADMIN } from '../../../api/src/demo/people.ts';
import type { Client } from '../client.ts';
import type { Row, Scenario } from '../scenario.ts';
import { assertHoldsAll } from './holdings.ts';
import { engineerOf, memoryRow } from './phone.ts';
import { catalogue, reminders, SCALES, school, serveShapes } from './shapes.ts';

const CROWD = 20;

/** A first sync as release 0.1.0 makes it. That app stores each pack's `data` as the whole pack. */
async function pullAsReleased(client: Client, store: (key: string, data: any) => void = () => {}) {
  const device = { id: randomUUID(), key: randomUUID(), name: 'Benchmark', waiting: 0 };
  const held: Record<string, string> = {};
  for (let remaining = 1; remaining > 0;) {
    const page = await client.post('/api/sync/pull', { held, opened: [], device });
    assert.ok(page.packs.length > 0);
    for (const { key, version, data } of page.packs) {
      held[key] = version;
      store(key, data);
    }
    ({ remaining } = page);
  }
}

async function measure(scale: number): Promise<Row> {
  await using firm = await serveShapes([catalogue, school, reminders], scale);
  const packs: Record<string, any> = {};
  await pullAsReleased(await firm.as(DEMO_ADMIN), (key, data) => (packs[key] = data));
  assert.ok(packs.reminders);
  assertHoldsAll(firm, { shared: packs, customers: Object.values(packs).filter((data) => data.customer) });

  const client = await firm.as(engineerOf(firm));
  await Promise.all(Array.from({ length: CROWD }, () => pullAsReleased(client)));
  const shapes = `${catalogue.describe(scale)} and ${school.describe(scale)}`;
  return memoryRow(`Twenty 0.1.0 apps at once, each fetching ${shapes} whole`, firm);
}

export const oldApp: Scenario = {
  name: 'old-app',
  async run() {
    const rows = [];
    for (const scale of SCALES) rows.push(await measure(scale));
    return rows;
  },
};
