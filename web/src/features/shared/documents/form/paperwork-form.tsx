import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { confirmAppliances, statusWork } from '../../../../data/finishing.ts';
import { useToday } from '../../../../data/today.ts';
import type { Work } from '../../../../data/work.ts';
import { useAction } from '../../../../ui/action.ts';
import { confirm, notifyDone } from '../../../../ui/notify.ts';
import { ErrorNote, Loading } from '../../../../ui/states.tsx';
import { VISIT_STATUS_LABELS } from '../../../../ui/visit-status.tsx';
import { allOf } from '../../../../ui/wording.ts';
import { leftBehind } from '../entries/left-behind.ts';
import { commentWork, returnWork } from '../entries/other-work.ts';
import { DraftViewer } from '../signing/draft-viewer.tsx';
import { HeldOpen } from '../signing/held-open.tsx';
import { SignStep } from '../signing/sign-step.tsx';
import { useSignatures } from '../signing/use-signatures.ts';
import { returnNoteOf, returnStep } from '../steps/return-step.tsx';
import type { JobLists } from '../steps/start-step.tsx';
import { stepsOf } from '../steps/steps.tsx';
import { Cautions } from './cautions.tsx';
import { FormSheet } from './form-sheet.tsx';
import type { Move } from './form-sheet.tsx';
import { Issued } from './issued.tsx';
import { MissingNote } from './missing-note.tsx';
import { missingFrom } from './missing.ts';
import { useForm } from './use-form.ts';
import type { Form, FormProps } from './use-form.ts';
import { useIssuing } from './use-issue.ts';

type Outcome = 'done' | 'needs-return';

function endingWork(
  form: Form,
  { visit, outcome, setOn }: { visit: Visit; outcome: Outcome; setOn: Day },
): Work[] {
  const on = { ...form.job, visit };
  const status =
    outcome === 'done'
      ? [statusWork(on, { status: outcome, setOn })]
      : returnWork(on, { note: returnNoteOf(form), ordersPart: form.entries.ordersPart, setOn });
  return [...commentWork(on, form.jobSheet.workDone), ...status];
}

/** Every document's form, and Finish, which is the same form ending in a status. */
export function PaperworkForm({
  lists,
  covered,
  ...props
}: FormProps & { lists: JobLists; covered: boolean }): ReactNode {
  const form = useForm(props);
  const { job, entries, ending } = form;
  const today = useToday();
  const signatures = useSignatures(form);
  const issuing = useIssuing(form, signatures.signing);
  const [issued, setIssued] = useState<{ pdfs: Upload[]; outcome?: Outcome }>();
  const [reading, setReading] = useState<DocumentRecord>();
  const [refusals, setRefusals] = useState({ step: '', count: 0 });

  const signing = {
    key: 'sign',
    title: 'Read and sign',
    content: <SignStep form={form} signatures={signatures} records={issuing.records} onRead={setReading} />,
  };
  const steps = [
    ...stepsOf(form, lists),
    ...(form.kinds.length + form.documents.length > 0 ? [signing] : []),
    ...(ending && entries.step === 'return' ? [returnStep(form, ending)] : []),
  ];
  const index = Math.max(
    0,
    steps.findIndex(({ key }) => key === entries.step),
  );
  const [previous, step = signing, next] = [steps[index - 1], steps[index], steps[index + 1]];
  const goTo = (key: string): void => form.set({ step: key });

  const missing = missingFrom(
    form,
    issuing.records,
    steps.map(({ key }) => key),
  );
  if (entries.date > today) missing.unshift({ item: 'A date that is today or earlier', step: 'start' });
  // What only the office can supply is said at once. A step's own needs wait until it has been tried.
  const wasRefused = refusals.step === step.key;
  const shown = missing.filter((item) =>
    item.step === step.key ? wasRefused : !next || (!previous && !item.step),
  );
  /** The first step decides what the rest are, and the last issues. Those between can be left until later. */
  const unlessMissing = (go: () => void) => (): void => {
    const stops = missing.some((item) => !next || (!previous && item.step === 'start'));
    if (stops) setRefusals({ step: step.key, count: refusals.count + 1 });
    else go();
  };

  const finish = useAction(async (outcome?: Outcome) => {
    // First, because a return with no reason is refused before any question is asked.
    const ended = ending && outcome ? endingWork(form, { visit: ending, outcome, setOn: today }) : [];
    if (outcome === 'done' && !(await confirmAppliances(job))) return;
    const lost = leftBehind(entries, form, { isFinish: ending !== undefined });
    const message = `What you entered for ${allOf(lost)} is on no document that is ticked, and will be lost.`;
    if (
      lost.length > 0 &&
      !(await confirm({ message, confirm: 'Go on without it', cancel: 'Go back', danger: true }))
    )
      return;
    const pdfs = await issuing.issue(ended);
    setIssued({ pdfs, outcome });
    if (pdfs.length > 0) return;
    if (outcome) notifyDone(`${VISIT_STATUS_LABELS[outcome]} saved on this device`);
    props.onClose();
  });

  const movesOf = (): Move[] => {
    const move = (label: string, go: () => void, color?: string): Move => ({
      label,
      color,
      run: unlessMissing(go),
    });
    if (next) return [move('Next', () => goTo(next.key))];
    if (!ending) return [move('Issue', finish.run)];
    if (step.key === 'return') return [move('Save', () => finish.run('needs-return'))];
    return [move('Needs a return', () => goTo('return')), move('Done', () => finish.run('done'), 'green')];
  };

  if (issued) return <Issued {...issued} job={job} onClose={props.onClose} />;
  if (covered) return null;
  if (reading)
    return <DraftViewer record={reading} preview={issuing.preview} onClose={() => setReading(undefined)} />;
  const note = <MissingNote missing={shown} step={step.key} onGoTo={goTo} />;
  return (
    <FormSheet
      title={form.subject.title}
      subtitle={fullName(job.pack.customer)}
      step={{ key: step.key, title: step.title, number: index + 1, of: steps.length }}
      attention={`${refusals.count} ${finish.error}`}
      onBack={previous && (() => goTo(previous.key))}
      moves={form.loading ? [] : movesOf()}
      busy={finish.busy}
      onClose={props.onClose}
    >
      <ErrorNote>{finish.error ?? form.warning}</ErrorNote>
      {form.loading ? (
        <Loading />
      ) : (
        <>
          {step === signing ? <HeldOpen>{note}</HeldOpen> : note}
          {(!previous || step === signing) && !finish.busy && (
            <Cautions form={form} isSigning={step === signing} />
          )}
          {step.content}
        </>
      )}
    </FormSheet>
  );
}
