import { Alert } from '@mantine/core';
import { checkStatement } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { deadlineCaution, whyDeadlineStays } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import { isGasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { IconAlertTriangle, IconCalendarDue } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { doubtsOf } from '../entries/doubts.ts';
import { Tick } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';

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
          {doubts.join('\n\n')}
        </Alert>
      )}
      {form.kinds.includes('gas-safety') && <GasStatement form={form} />}
    </>
  );
}
