import {
  takeBackPaymentOperation,
  takePaymentOperation,
} from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { aRowToRemove, jobIsTheirs, mayRemove, newOnJob, placed } from './on-a-job.ts';
import { play } from './play.ts';
import type { Play } from './play.ts';

const table = 'doorstep_payments';

export const PAYMENT_PLAYS: Play[] = [
  play({
    definition: takePaymentOperation,
    invent: (scene) =>
      newOnJob(scene, {
        amountPence: scene.dice.pick([8500, scene.dice.between(1, 30_000)]),
        method: scene.dice.pick(['cash', 'card', 'transfer'] as const),
        takenOn: scene.today,
      }),
    effects: (args, facts) => [
      {
        table,
        uid: args.uid,
        isNew: true,
        values: { ...placed(args, facts), amount_pence: args.amountPence, method: args.method, reversed: 0 },
      },
    ],
    applies: jobIsTheirs,
  }),
  play({
    definition: takeBackPaymentOperation,
    invent: (scene) =>
      aRowToRemove(
        scene,
        scene.view.customers.flatMap((pack) => pack.doorstepPayments),
      ),
    // A job goes only once its payments have been reversed, and they go with it.
    effects: ({ uid }, { wasDeleted }) => [{ table, uid, values: wasDeleted(uid) ? null : { reversed: 1 } }],
    applies: ({ uid }, facts) => mayRemove(table, uid, facts),
  }),
];
