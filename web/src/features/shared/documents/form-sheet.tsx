import { Alert, Button, Progress, Stack, Text, Title } from '@mantine/core';
import { NORTHERN_IRELAND_NOTE } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { missingItems } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { whyVoid } from '@pilotlight/sync-protocol/rules/voids';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useToday } from '../../../data/today.ts';
import { useIsArriving } from '../../../data/view.ts';
import { useAction, useStep } from '../../../ui/action.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { unreadableInputIn } from '../../../ui/form/parsed-input.tsx';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { ErrorNote, Loading } from '../../../ui/states.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import type { DocumentForm, FormProps } from './document-form.ts';
import { DocumentViewer } from './document-viewer.tsx';
import { Words } from './fields.tsx';
import { HeldOpen } from './held-open.tsx';
import { documentsOn } from './job-paperwork.ts';
import { MissingNote } from './missing-note.tsx';
import { signaturesOn } from './signed-wording.ts';
import { SigningStep } from './signing-step.tsx';

export interface Step {
  /** As `missingItems` names it. The first is `start`. */
  key: string;
  title: string;
  content: ReactNode;
}

interface FormSheetProps<Kind> {
  form: DocumentForm<Kind>;
  /** The draft's details, with what comes from the job as it stands now. */
  details: Details;
  steps: Step[];
  /** Goes above the signatures, which are always the last step. */
  declaration?: ReactNode;
}

function Opening<Kind>({ form: { value, set, replacing } }: { form: DocumentForm<Kind> }): ReactNode {
  const today = useToday();
  return (
    <>
      {replacing && (
        <Words
          label={`What was wrong with ${replacing.number}?`}
          description="This is printed on the replacement, which makes that one void."
          rows={2}
          value={value.reason}
          onChange={(reason) => set({ reason })}
        />
      )}
      <DayInput
        label="Date"
        size="md"
        required
        withAsterisk={false}
        value={value.date}
        error={value.date > today && 'Choose today or an earlier day'}
        onChange={(date) => date && set({ date })}
      />
    </>
  );
}

/** A replacement can be left as a draft while someone else replaces or withdraws the same document. */
function AlreadyVoid({ job, replacing }: FormProps): ReactNode {
  const now = documentsOn(job).find(({ uid }) => uid === replacing?.uid);
  if (!now?.replacedBy) return null;
  return (
    <Alert color="red" title={`${now.number} is already void`} className="typed">
      {`${whyVoid(now)}\nIf you issue this, it becomes the one that stands.`}
    </Alert>
  );
}

/** A document's form, a step at a time. Once it is issued, the PDF takes its place. */
export function FormSheet<Kind>({ form, details, steps: own, declaration }: FormSheetProps<Kind>): ReactNode {
  const { value, set, onClose } = form;
  const arriving = useIsArriving(form.job.pack);
  const today = useToday();
  const [issued, setIssued] = useState<Upload>();
  const [attempts, setAttempts] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const fields = useRef<HTMLDivElement>(null);

  const signing = { key: 'sign', title: 'Sign', content: declaration };
  const steps = [...own, signing];
  const index = Math.max(
    0,
    steps.findIndex(({ key }) => key === value.step),
  );
  const [previous, step = signing, next] = [steps[index - 1], steps[index], steps[index + 1]];
  const signatures = signaturesOn(value, details);
  const record = { ...form.recordWith(details), ...signatures.signing };
  const missing = missingItems(record, form.territory);
  if (value.date > today) missing.unshift({ item: 'A date that is today or earlier', step: 'start' });
  // What only the office can supply is said at once. The rest waits for the last step.
  const shown = missing.filter((item) =>
    next ? !previous && !item.step : attempts > 0 || item.step !== 'sign',
  );

  const issue = useAction(async () => {
    if (missing.length > 0) setAttempts(attempts + 1);
    else setIssued(await form.issue(record));
  });
  const advance = useStep(() => {
    const unreadable = unreadableInputIn(fields.current);
    if (unreadable) unreadable.focus();
    else if (next) set({ step: next.key });
    else issue.run();
  });
  const discard = async (): Promise<void> => {
    if (
      !(await confirm({ message: 'What you have entered will be lost.', confirm: 'Discard', danger: true }))
    )
      return;
    await form.discard();
    onClose();
  };
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('[role=dialog]')?.scrollTo(0, 0);
  }, [step.key, attempts, issue.error]);

  if (issued) return <DocumentViewer pdf={issued} onClose={onClose} />;
  const note = <MissingNote missing={shown} step={step.key} onGoTo={(key) => set({ step: key })} />;
  const footer = (
    <>
      {previous && (
        <Button size="lg" variant="default" disabled={issue.busy} onClick={() => set({ step: previous.key })}>
          Back
        </Button>
      )}
      <Button
        size="lg"
        disabled={form.loading}
        loading={issue.busy}
        aria-disabled={advance.busy}
        onClick={() => advance.run()}
      >
        {next ? 'Next' : 'Issue'}
      </Button>
    </>
  );
  return (
    <Sheet
      title={DOCUMENT_TITLES[details.kind]}
      subtitle={fullName(form.job.pack.customer)}
      onClose={onClose}
      footer={footer}
    >
      <Stack gap={6}>
        <Text size="sm" c="dimmed">
          Step {index + 1} of {steps.length}
        </Text>
        <Progress size="xs" value={((index + 1) / steps.length) * 100} aria-label="Progress" />
        <Title order={3} fz="lg" mt={4} ref={heading} tabIndex={-1} className="typed" style={{ outline: 0 }}>
          {step.title}
        </Title>
      </Stack>
      {form.loading ? (
        <>
          <ErrorNote>{form.warning}</ErrorNote>
          <Loading />
        </>
      ) : (
        <Stack key={step.key} ref={fields} inert={issue.busy}>
          <ErrorNote>{issue.error ?? form.warning}</ErrorNote>
          {details.kind === 'gas-safety' && !(previous && next) && (
            <StillArriving when={arriving}>
              Earlier gas records may still be arriving. The next check's date counts from those on this
              device.
            </StillArriving>
          )}
          {next ? note : <HeldOpen>{note}</HeldOpen>}
          {!(previous && next) && !issue.busy && <AlreadyVoid {...form} />}
          {!previous && <Opening form={form} />}
          {!next && value.date < today && (
            <Alert color="orange">This is dated {formatDay(value.date)}. The first step changes that.</Alert>
          )}
          {!next && details.kind !== 'job-sheet' && form.territory === 'northern-ireland' && (
            <Alert color="orange" title="Check that this meets Northern Ireland's rules">
              {NORTHERN_IRELAND_NOTE}
            </Alert>
          )}
          {step.content}
          {!next && <SigningStep kind={details.kind} signatures={signatures} onChange={set} />}
          {!previous && (
            <Button variant="subtle" color="red" onClick={() => void discard().catch(notifyFailure)}>
              Discard this draft
            </Button>
          )}
        </Stack>
      )}
    </Sheet>
  );
}
