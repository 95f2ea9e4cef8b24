import assert from 'node:assert/strict';
import { connect } from '../../../api/src/store/database.ts';
import { databaseFile } from '../../../api/src/store/store.ts';
import { USUAL_FIRM } from '../firms.ts';
import { sideBySide, timeMs } from '../measure.ts';
import { ratioRow } from '../scenario.ts';
import type { Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';

const [FEW, MANY] = [200, 2000];
const RUNS = 15;

const nameOf = (homes: number) => `Agent of ${homes}`;

/** The homes are the firm's own customers, with their jobs and documents, dealt out so that both accounts' are alike. */
function addAccounts(dataDir: string) {
  const db = connect(databaseFile(dataDir)).$client;
  for (const [turn, homes] of [FEW, MANY].entries()) {
    const { lastInsertRowid: id } = db
      .prepare('insert into accounts (uid, name) values (?, ?)')
      .run(crypto.randomUUID(), nameOf(homes));
    db.prepare(
      `update customers set account_id = ? where id in
        (select id from customers where id % 2 = ? order by gas_check_due is null, id limit ?)`,
    ).run(id, turn, homes);
  }
  db.close();
}

function tasksFor({ admin, select }: ServedFirm, homes: number) {
  const [{ id }] = select('select id from accounts where name = ?', nameOf(homes));
  const url = `/api/accounts/${id}`;
  let saves = 0;
  return {
    open: () =>
      timeMs(async () => {
        await admin.get(url);
        const [[rows, total], picks] = await Promise.all([
          admin.get(`${url}/homes?pag=true&size=50&page=0`),
          admin.get(`${url}/homes/picks`),
          admin.get(`/api/history?account_id=${id}&page=0&size=10`),
        ]);
        assert.deepEqual([rows.length, total, picks.all.length], [50, homes, homes]);
      }),
    async save() {
      const phone = `01632 960${100 + saves++}`;
      const ms = await timeMs(() => admin.put(url, { phone }));
      const [{ last }] = select('select max(id) as last from customers where account_id = ?', id);
      assert.equal((await admin.get(`/api/customer/${last}`)).landlordPhone, phone);
      return ms;
    },
  };
}

export const largeAccount: Scenario = {
  name: 'large-account',
  async run() {
    await using firm = await serveFirm(USUAL_FIRM, addAccounts);
    const [few, many] = [tasksFor(firm, FEW), tasksFor(firm, MANY)];
    const rowFor = async (task: keyof typeof few, does: string) => {
      const times = await sideBySide({ oursMs: many[task], besideMs: few[task] }, { runs: RUNS, warmUps: 3 });
      const what = `An account with ${MANY.toLocaleString('en-GB')} homes ${does}`;
      return ratioRow(what, { ...times, beside: `one with ${FEW}`, within: 12 });
    };
    return [await rowFor('open', 'opens'), await rowFor('save', 'saves a new phone number')];
  },
};
