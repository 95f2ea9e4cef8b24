import { Alert } from '@mantine/core';
import { applianceDoubts, doubtsAbout } from '@pilotlight/sync-protocol/paperwork/doubts';
import { checkStatement } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { deadlineCaution, whyDeadlineStays } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import { describeWithPlace } from '@pilotlight/sync-protocol/paperwork/wording';
import { isGasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { IconAlertTriangle, IconCalendarDue } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Tick } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';

function doubtsOf({ job, kinds, checks, gasSafety, applianceRecords }: Form): string[] {
  const isGasCheck = kinds.includes('gas-safety');
  const isOnIt = ({ uid }: { uid: string }): boolean =>
    isGasCheck && gasSafety.appliances.some((check) => check.uid === uid);
  const leftOff = checks.filter(
    (check) =>
      !isOnIt(check) && job.pack.appliances.some(({ uid, removed }) => uid === check.uid && !removed),
  );
  const others = applianceRecords
    .filter(({ appliance }) => !isOnIt(appliance))
    .flatMap((record) =>
      applianceDoubts(record).map((doubt) => `${describeWithPlace(record.appliance)}: ${doubt}`),
    );
  return [...new Set([...(isGasCheck ? doubtsAbout(gasSafety, leftOff) : []), ...others])];
}

function GasStatement({ form }: { form: Form }): ReactNode {
  const { job, subject, entries, gasSafety } = form;
  const replacing = subject.replacing && isGasRecord(subject.replacing) ? subject.replacing : undefined;
  const caution = deadlineCaution(job.pack, {
    date: entries.date,
    appliances: gasSafety.appliances,
    replacing,
  });
  const notes = [whyDeadlineStays(gasSafety), caution].filter(Boolean).join('\n\n');
  return (
    <>
      {notes && (
        <Alert color="orange" icon={<IconCalendarDue />} className="typed">
          {notes}
        </Alert>
      )}
      <Tick
        label={checkStatement(gasSafety, form.territory)}
        value={gasSafety.confirmed}
        onChange={(confirmed) => form.setProperty({ confirmed })}
      />
    </>
  );
}

/** What the engineer should look at again, and what they put their name to. */
export function Findings({ form }: { form: Form }): ReactNode {
  const doubts = doubtsOf(form);
  return (
    <>
      {doubts.length > 0 && (
        <Alert color="orange" icon={<IconAlertTriangle />} title="Is this what you meant?" className="typed">
          {doubts.join('\n')}
        </Alert>
      )}
      {form.kinds.includes('gas-safety') && <GasStatement form={form} />}
    </>
  );
}
