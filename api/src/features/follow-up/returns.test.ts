import { NO_RETURN_NOTE } from '@pilotlight/sync-protocol/rules/return-note';
import { expect, test } from 'vitest';
import { waitingIn } from '../../../test/on-site.ts';
import { startPlanning } from '../../../test/planning.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { visitKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { runCommand } from '../../store/write.ts';

const NOTE = { returnReason: 'Fan is seized', returnPart: 'Fan assembly', returnMinutes: 150 };

test("the office's lists give an engineer's note of a return, until a later visit gets in", async () => {
  const firm = await startPlanning();
  const job = await firm.book(firm.erin, '09:00');
  const end = async (status: string) => {
    const { id } = (await firm.visitsNow(job)).at(-1);
    await firm.admin.put(`/api/appUsers/${id}`, { status });
    return id;
  };
  const inTray = async () => (await firm.tray()).toRebook[0][0];
  const bookOn = async (day: string) =>
    firm.move({ ...(await inTray()), appuser_id: firm.femi.id, dateStart: day, dateEnd: day });

  const id = await end('needs-return');
  runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
    updateRow(write, visitKind, visitKind.get(write.db, id), NOTE),
  );
  expect(await waitingIn(firm, 'toRebook')).toMatchObject([NOTE]);
  expect(await inTray()).toMatchObject({ ...NOTE, durationMinutes: 150 });

  await firm.undo(await bookOn('2026-07-02'));
  await bookOn('2026-07-02');
  expect(await firm.visitOf(job, '2026-07-02')).toMatchObject({ ...NOTE, durationMinutes: 150 });
  await end('no-access');
  expect(await waitingIn(firm, 'toRebook')).toMatchObject([NOTE]);
  await bookOn('2026-07-03');
  await end('needs-return');
  expect(await waitingIn(firm, 'toRebook')).toMatchObject([NO_RETURN_NOTE]);
});
