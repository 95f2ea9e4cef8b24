import {
  ADD_APPLIANCE_VERSIONS,
  coverApplianceOperation,
  EDIT_APPLIANCE_VERSIONS,
} from '@pilotlight/sync-protocol/operations/appliances';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { aJob } from './on-a-job.ts';
import { play } from './play.ts';
import type { Facts, Play, Scene } from './play.ts';

function anAppliance(scene: Scene) {
  const job = aJob(scene);
  const appliance = job && scene.choose(job.pack.appliances);
  return appliance && { job, appliance };
}

/** The job is theirs, and is still at the property that has the appliance. */
function isOnSite(workReportUid: string | null, customerId: number | undefined, facts: Facts): boolean {
  const job = facts.rows.byUid('work_reports', workReportUid ?? '');
  return job !== undefined && facts.mayWorkOn(job.id) && job.customer_id === customerId;
}

function isAtAppliance(
  { uid, workReportUid }: { uid: string; workReportUid: string | null },
  facts: Facts,
): boolean {
  return isOnSite(workReportUid, facts.rows.byUid('appliances', uid)?.customer_id, facts);
}

export const APPLIANCE_PLAYS: Play[] = [
  ...ADD_APPLIANCE_VERSIONS.map((definition) =>
    play({
      definition,
      invent(scene) {
        const job = aJob(scene);
        const fields = { ...BLANK_APPLIANCE, make: scene.words };
        return (
          job && {
            uid: crypto.randomUUID(),
            customerUid: job.pack.customer.uid,
            workReportUid: job.uid,
            fields,
          }
        );
      },
      effects: ({ uid, customerUid, fields }, { idOf }) => [
        {
          table: 'appliances',
          uid,
          isNew: true,
          values: { customer_id: idOf('customers', customerUid), make: fields.make },
        },
      ],
      applies: (args, facts) =>
        isOnSite(args.workReportUid, facts.idOf('customers', args.customerUid), facts),
    }),
  ),
  ...EDIT_APPLIANCE_VERSIONS.map((definition) =>
    play({
      definition,
      invent(scene) {
        const found = anAppliance(scene);
        if (!found) return undefined;
        const { job, appliance: from } = found;
        const to = { [scene.dice.pick(['model', 'location'])]: scene.words };
        return { uid: from.uid, customerUid: job.pack.customer.uid, workReportUid: job.uid, from, to };
      },
      effects: ({ uid, to }) => [{ table: 'appliances', uid, values: to }],
      applies: isAtAppliance,
    }),
  ),
  play({
    definition: coverApplianceOperation,
    invent(scene) {
      const found = anAppliance(scene);
      if (!found) return undefined;
      const { job, appliance } = found;
      const covered = !job.pack.coveredAppliances.some((row) => row.applianceUid === appliance.uid);
      return { uid: appliance.uid, workReportUid: job.uid, covered, name: scene.words };
    },
    effects: ({ uid, workReportUid, covered }) => [
      { table: 'covered_appliances', uid: `${workReportUid} ${uid}`, values: covered ? {} : null },
    ],
    needs: ({ uid }) => [uid],
    applies: isAtAppliance,
  }),
];
