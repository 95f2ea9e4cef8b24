import { Alert } from '@mantine/core';
import { doubtsAbout } from '@pilotlight/sync-protocol/paperwork/doubts';
import { checkStatement } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { whyDeadlineStays } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import { summarise } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck, GasSafety } from '@pilotlight/sync-protocol/records/document-details';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { deadlineOnRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { IconAlertTriangle, IconCalendarDue } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Declaration } from './declaration.tsx';
import type { DocumentForm } from './document-form.ts';
import { Tick } from './fields.tsx';

interface FindingsProps {
  form: DocumentForm<GasSafety>;
  recorded: GasSafety;
  /** The customer's appliances that the record does not cover. */
  leftOff: ApplianceCheck[];
  /** How its deadline differs from the office's. */
  caution: string | null;
}

/** What a gas safety record comes to, above its signatures. */
export function Findings({ form, recorded, leftOff, caution }: FindingsProps): ReactNode {
  const due = deadlineOnRecord(recorded, form.value.date);
  const notes = [whyDeadlineStays(recorded), caution].filter(Boolean).join('\n\n');
  const doubts = doubtsAbout(recorded, leftOff);
  return (
    <>
      <Declaration title="This record says:" paragraphs={[summarise(recorded)]} />
      <Alert
        color={notes ? 'orange' : undefined}
        icon={<IconCalendarDue />}
        title={due ? `Next check due by ${formatDay(due)}` : 'No date for the next check'}
        className="typed"
      >
        {notes}
      </Alert>
      {doubts.length > 0 && (
        <Alert color="orange" icon={<IconAlertTriangle />} title="Is this what you meant?" className="typed">
          {doubts.join('\n')}
        </Alert>
      )}
      <Tick
        label={checkStatement(recorded, form.territory)}
        value={recorded.confirmed}
        onChange={(confirmed) => form.setDetails({ confirmed })}
      />
    </>
  );
}
