import { Button } from '@mantine/core';
import { describeWithPlace } from '@pilotlight/sync-protocol/paperwork/wording';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentKind } from '@pilotlight/sync-protocol/records/document';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useToday } from '../../../../data/today.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { confirm, notifyFailure } from '../../../../ui/notify.ts';
import { Section } from '../../../../ui/section.tsx';
import { CHOOSABLE_KINDS } from '../entries/called-for.ts';
import { Tick, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import { validOn } from '../job-paperwork.ts';
import { JobSheetExtras, WorkDone } from './job-sheet-fields.tsx';
import { NoticeStep } from './notice-step.tsx';
import { PartyFields } from './property-steps.tsx';

/** The job's own cards. What is changed in them is saved to the job at once. */
export interface JobLists {
  appliances: ReactNode;
  parts: ReactNode;
  payments: ReactNode;
}

function labelOfKind({ job, applianceRecords }: Form, kind: DocumentKind): string {
  const appliances = applianceRecords
    .filter((record) => record.kind === kind)
    .map(({ appliance }) => describeWithPlace(appliance));
  const title =
    DOCUMENT_TITLES[kind] +
    (validOn(job).some((each) => each.kind === kind) ? ' (the job has one already)' : '');
  return appliances.length > 0 ? `${title} for ${appliances.join('; ')}` : title;
}

function PaperworkChoice({ form }: { form: Form }): ReactNode {
  return (
    <Section title="Paperwork">
      <div>
        {CHOOSABLE_KINDS.map((kind) => (
          <Tick
            key={kind}
            label={labelOfKind(form, kind)}
            value={form.kinds.includes(kind)}
            disabled={kind === form.subject.kind}
            onChange={(on) => form.merge('chosen', { [kind]: on })}
          />
        ))}
      </div>
    </Section>
  );
}

export function StartStep({ form, lists }: { form: Form; lists: JobLists }): ReactNode {
  const { subject, entries, kinds } = form;
  const { replacing, isAlone } = subject;
  const today = useToday();
  const [hadNoAddress] = useState(form.gasSafety.address.trim() === '');
  const [notice] = subject.notice ? form.notices : [];
  const hasSheet = kinds.includes('job-sheet');
  const asksAddress =
    form.applianceRecords.length > 0 && !kinds.includes('gas-safety') && (isAlone || hadNoAddress);
  const discard = async (): Promise<void> => {
    if (
      !(await confirm({ message: 'What you have entered will be lost.', confirm: 'Discard', danger: true }))
    )
      return;
    await form.discard();
    form.onClose();
  };
  return (
    <>
      {replacing && (
        <Words
          label={`What was wrong with ${replacing.number}?`}
          description="This is printed on the replacement, which makes that one void."
          rows={2}
          value={entries.reason}
          onChange={(reason) => form.set({ reason })}
        />
      )}
      {notice && <NoticeStep form={form} notice={notice} />}
      {(hasSheet || form.ending) && <WorkDone form={form} />}
      {asksAddress && <PartyFields form={form} />}
      {!notice && !(isAlone && hasSheet) && lists.appliances}
      {!notice && !(isAlone && kinds.includes('gas-safety')) && lists.parts}
      {(hasSheet || form.ending) && lists.payments}
      {!isAlone && <PaperworkChoice form={form} />}
      {hasSheet && <JobSheetExtras form={form} />}
      {kinds.length > 0 && (
        <DayInput
          label="Date"
          size="md"
          required
          withAsterisk={false}
          value={entries.date}
          error={entries.date > today && 'Choose today or an earlier day'}
          onChange={(date) => date && form.set({ date })}
        />
      )}
      <Button variant="subtle" color="red" onClick={() => void discard().catch(notifyFailure)}>
        Discard this draft
      </Button>
    </>
  );
}
