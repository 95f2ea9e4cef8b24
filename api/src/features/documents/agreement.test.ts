import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { expect, test } from 'vitest';
import { applianceCheck } from '../../../test/documents.ts';
import { checkedOn, letHome } from '../../../test/let-home.ts';
import { seededDice } from '../../demo/firm/dice.ts';

const STEPS = 25;

test.each(['a', 'b', 'c', 'd'])(
  'with seed %s, no document leaves the deadline at odds with the latest record and the office untold',
  async (seed) => {
    const dice = seededDice(seed);
    const home = await letHome('2027-01-20');
    /** Each deadline that a phone with no signal may still hold. */
    const seen = ['2027-01-20'];
    const issued: { uid: string; original: string }[] = [];
    const aRecord = () =>
      checkedOn(addDays('2026-12-25', -dice.pick([0, 0, 3, 70])), {
        deadline: dice.pick([seen.at(-1)!, ...seen.slice(-3)]),
        appliances: [applianceCheck({ inspected: dice.chance(0.2) ? 'no' : 'yes' })],
      });
    const standing = async () => {
      const live = (await home.listed()).filter((row: any) => !row.replacedBy);
      const latest = live.toSorted((a: any, b: any) => a.date.localeCompare(b.date)).at(-1);
      const [due, notices] = [await home.deadline(), await home.notices()];
      const told = notices.filter(({ title }) => title.includes('deadline')).length;
      return { live, uid: latest?.uid, printed: latest?.nextCheckDue.slice(0, 10), due, told };
    };

    for (let step = 0; step < STEPS; step += 1) {
      if (dice.chance(0.25)) await home.setDeadline(addDays('2026-12-25', dice.between(-30, 500)));
      const before = await standing();
      seen.push(before.due);
      const earlier = dice.chance(0.6) ? issued[dice.between(0, issued.length)] : undefined;
      if (earlier && dice.chance(0.35)) await home.withdraw(earlier);
      else {
        const { uid } = await (earlier ? home.replace(earlier, aRecord()) : home.issue(aRecord()));
        issued.push({ uid, original: earlier?.original ?? uid });
      }

      const { live, uid, printed, due, told } = await standing();
      const nothingMoved = uid === before.uid && due === before.due;
      expect(!uid || due === printed || nothingMoved || told > before.told, `step ${step}`).toBe(true);
      const originals = live.map((row: any) => issued.find((each) => each.uid === row.uid)!.original);
      expect(originals, `step ${step}`).toEqual([...new Set(originals)]);
    }
  },
);
