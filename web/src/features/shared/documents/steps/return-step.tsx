import { NativeSelect, Text } from '@mantine/core';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import type { JobVisit } from '../../../../data/jobs.ts';
import { isStillToOrder, orderOfOldNote, partsOnOrder } from '../entries/other-work.ts';
import { fieldsOf, Tick, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import type { Step } from './steps.tsx';

export type ReturnAnswers = ReturnNote & { ordersPart: boolean };

const LENGTHS = [
  { value: '', label: 'Not known' },
  ...[30, 60, 90, 120, 180, 240, 360, 480].map((minutes) => ({
    value: String(minutes),
    label: lengthLabel(minutes),
  })),
];

interface ReturnFieldsProps {
  job: JobVisit;
  answers: ReturnAnswers;
  onChange: (change: Partial<ReturnAnswers>) => void;
}

export function ReturnFields({ job, answers, onChange }: ReturnFieldsProps): ReactNode {
  const field = fieldsOf(answers, onChange);
  const old = orderOfOldNote(job);
  return (
    <>
      <Words
        label="Why is a return needed?"
        description="The office reads this when it books the return."
        rows={2}
        {...field('returnReason')}
      />
      <NativeSelect
        label="Time needed"
        size="md"
        data={LENGTHS}
        value={answers.returnMinutes ?? ''}
        onChange={(event) => onChange({ returnMinutes: Number(event.currentTarget.value) || null })}
      />
      <Words label="Part needed, if any" {...field('returnPart')} />
      {old && !answers.returnPart.trim() && (
        <Text size="sm" c="dimmed" className="typed">
          {old.part} stays on the office's list to order, until you remove it under Parts used.
        </Text>
      )}
      {isStillToOrder(job, answers.returnPart) && (
        <Tick
          label={`Ask the office to order it${old ? ` in place of ${old.part}` : ''}`}
          {...field('ordersPart')}
        />
      )}
    </>
  );
}

/** It starts from the job sheet's further work, and from the parts that have been asked for. */
export function returnNoteOf({ job, entries }: Form): ReturnNote {
  return {
    returnReason: entries.furtherWork,
    returnPart: partsOnOrder(job),
    returnMinutes: null,
    ...entries.returnNote,
  };
}

export function returnStep(form: Form, visit: Visit): Step {
  const change = ({ ordersPart, ...note }: Partial<ReturnAnswers>): void =>
    ordersPart === undefined ? form.merge('returnNote', note) : form.set({ ordersPart });
  const answers = { ...returnNoteOf(form), ordersPart: form.entries.ordersPart };
  return {
    key: 'return',
    title: 'Needs a return',
    content: <ReturnFields job={{ ...form.job, visit }} answers={answers} onChange={change} />,
  };
}
