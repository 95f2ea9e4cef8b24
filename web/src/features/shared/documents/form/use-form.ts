import { territoryOf } from '@pilotlight/sync-protocol/paperwork/gas-law';
import type { Territory } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { summarise } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck } from '@pilotlight/sync-protocol/records/document-details';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { afterMerges } from '@pilotlight/sync-protocol/rules/after-merges';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useDraft } from '../../../../data/drafts.ts';
import type { DraftEditor } from '../../../../data/drafts.ts';
import { labelOf } from '../../../../data/jobs.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { useMe } from '../../../../data/session.ts';
import { useToday } from '../../../../data/today.ts';
import { useShared } from '../../../../data/view.ts';
import { compose } from '../entries/compose.ts';
import type { Occasion, Paperwork } from '../entries/compose.ts';
import { entriesIn, entriesOf, newEntries } from '../entries/entries.ts';
import type { Entries, Extras, OneDocumentDraft, Property } from '../entries/entries.ts';
import type { Subject } from '../entries/subject.ts';
import { useVisitInHand } from './visit-in-hand.ts';

export interface FormProps {
  job: HeldJob;
  subject: Subject;
  onClose: () => void;
}

export interface Form
  extends FormProps, Occasion, Paperwork, Pick<DraftEditor<unknown>, 'warning' | 'save' | 'discard'> {
  loading: boolean;
  entries: Entries;
  territory: Territory;
  /** The visit that this form ends. Only Finish has one. */
  ending?: Visit;
  set: (change: Partial<Entries>) => void;
  /** Changes one key of an entry that has several, and leaves the rest as they are stored. */
  merge: <Name extends 'chosen' | 'property' | 'timedFrom' | 'returnNote'>(
    name: Name,
    change: Entries[Name],
  ) => void;
  setProperty: (change: Partial<Property>) => void;
  setCheck: (check: ApplianceCheck, change: Partial<ApplianceCheck>) => void;
  setExtras: (uid: string, change: Partial<Extras>) => void;
  setNotice: (key: string, change: Entries['notices'][string]) => void;
}

function firstEntries({ job, subject: { replacing, notice } }: FormProps, today: Day): Entries {
  const blank = newEntries(replacing?.date ?? today, fullName(job.pack.customer));
  if (!replacing) return blank;
  const { details } = replacing;
  const entries = { ...blank, ...entriesIn(details, notice?.key) };
  if (details.kind !== 'gas-safety') return entries;
  // A replacement covers what the record that it voids did.
  const leftOff = job.pack.appliances
    .map(({ uid }) => uid)
    .filter((uid) => !details.appliances.some((check) => check.uid === uid));
  return { ...entries, leftOff, property: { ...entries.property, confirmed: false } };
}

/** A reload or Forward can return to a form that has been issued. Starting it afresh would invite a second copy. */
function useCloseIfRevisited(hasNoDraft: boolean, onClose: () => void): void {
  const [revisited] = useState(useNavigationType() === NavigationType.Pop);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (revisited && hasNoDraft) close();
  }, [revisited, hasNoDraft]);
}

function inWords(occasion: Occasion, entries: Entries): string {
  const { documents, jobSheet } = compose(occasion, entries);
  const said = [
    ...documents.map(summarise),
    !documents.includes(jobSheet) && entries.workDone,
    entries.returnNote.returnReason,
  ];
  return [...new Set(said)].filter(Boolean).join('\n');
}

/** A form's entries, stored as they are made. Key the component by what its subject was chosen with. */
export function useForm(props: FormProps): Form {
  const { job } = props;
  // What was entered for an appliance follows it into the one that it has been merged with.
  const { merges } = job.pack;
  const subject = { ...afterMerges(props.subject, merges), draftKey: props.subject.draftKey };
  const today = useToday();
  const visit = useVisitInHand(job);
  const firm = useShared('settings')?.firm;
  const since = visit && visit.dateStart < today ? visit.dateStart : today;
  const occasion = { job, subject, userId: useMe().id, since };
  const [initial] = useState(() => firstEntries(props, today));
  const read = (stored: Entries | OneDocumentDraft): Entries => {
    const {
      step,
      stepOf = subject.title,
      ...rest
    } = entriesOf(afterMerges(stored, merges), subject.notice?.key);
    return { ...rest, step: stepOf === subject.title ? step : 'start', stepOf: subject.title };
  };
  const draft = useDraft<Entries | OneDocumentDraft>({
    key: subject.draftKey,
    title: subject.kind ? subject.title : 'Paperwork',
    label: labelOf(job),
    initial,
    describe: (stored) => ({ text: inWords(occasion, read(stored)) }),
  });
  useCloseIfRevisited(draft.value === initial, props.onClose);

  const entries = read(draft.value ?? initial);
  const paperwork = compose(occasion, entries);
  // A document that has been begun stays ticked, whichever button next opens the draft.
  const begun = Object.fromEntries(paperwork.kinds.map((kind) => [kind, true]));
  const update = (change: (was: Entries) => Partial<Entries>): void =>
    draft.change((stored) => {
      const { chosen, ...rest } = read(stored);
      const was = { ...rest, chosen: { ...chosen, ...begun } };
      return { ...was, ...change(was) };
    });
  const merge: Form['merge'] = (name, change) => update((was) => ({ [name]: { ...was[name], ...change } }));

  return {
    ...props,
    ...occasion,
    ...paperwork,
    entries,
    loading: draft.value === undefined,
    warning: draft.warning,
    save: draft.save,
    discard: draft.discard,
    territory: territoryOf(firm?.holidayRegion, [firm?.address ?? '', paperwork.gasSafety.address]),
    ending: subject.kind ? undefined : visit,
    set: (change) => update(() => change),
    merge,
    setProperty: (change) => merge('property', change),
    setCheck: (check, change) =>
      update(({ checks }) => {
        const stored = checks.find(({ uid }) => uid === check.uid);
        return { checks: [...checks.filter((each) => each !== stored), { ...check, ...stored, ...change }] };
      }),
    setExtras: (uid, change) =>
      update(({ extras }) => ({ extras: { ...extras, [uid]: { ...extras[uid], ...change } } })),
    setNotice: (key, change) =>
      update(({ notices }) => ({ notices: { ...notices, [key]: { ...notices[key], ...change } } })),
  };
}
