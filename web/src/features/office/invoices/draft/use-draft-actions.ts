import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { JobToPrice } from '@pilotlight/sync-protocol/wire/job-billing';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useRef, useState } from 'react';
import type { RefObject } from 'react';
import { useNavigate } from 'react-router';
import { discardDraft, issueInvoice, markUncharged } from '../../../../data/invoices.ts';
import { ignoreSecondTap } from '../../../../ui/action.ts';
import { unreadableInputIn } from '../../../../ui/form/parsed-input.tsx';
import { isBlank } from '../../../../ui/lines/lines.ts';
import { useGoBack } from '../../../../ui/navigation.ts';
import { confirm, notifyDone, notifyFailure } from '../../../../ui/notify.ts';
import { cautionsBeforeIssue } from './cautions.ts';
import type { Draft } from './use-draft.ts';

interface Options {
  draft: Draft;
  invoice: Invoice | undefined;
  jobs: JobToPrice[];
  element: RefObject<HTMLFormElement | null>;
  onIssued: (invoice: Invoice) => void;
  onPreview: (invoice: Invoice) => void;
}

export interface DraftActions {
  /** One runs at a time, so a double click does nothing twice. */
  running: 'save' | 'preview' | 'issue' | 'discard' | 'cover' | null;
  save: () => void;
  preview: () => void;
  issue: () => void;
  discard: () => void;
  cover: (workReportId: number) => void;
  isUnsaved: () => boolean;
  saveOnLeaving: () => Promise<boolean>;
}

export function useDraftActions({
  draft,
  invoice,
  jobs,
  element,
  onIssued,
  onPreview,
}: Options): DraftActions {
  const { form } = draft;
  const navigate = useNavigate();
  const goBack = useGoBack(screens.money());
  const [running, setRunning] = useState<DraftActions['running']>(null);
  const state = useRef({ isBusy: false, isGone: false });

  const run = (name: DraftActions['running'], act: () => Promise<unknown>): void => {
    if (state.current.isBusy || state.current.isGone) return;
    state.current.isBusy = true;
    setRunning(name);
    void act()
      .catch(draft.refuse)
      .finally(() => {
        state.current.isBusy = false;
        setRunning(null);
      });
  };
  const saveReadable = async (): Promise<Invoice | null> => {
    const unreadable = unreadableInputIn(element.current);
    unreadable?.focus();
    return unreadable ? null : draft.save();
  };
  const saveThen = (name: DraftActions['running'], next: (saved: Invoice) => unknown): void =>
    run(name, async () => {
      const saved = await saveReadable();
      if (!saved) return;
      if (location.pathname === screens.newInvoice())
        await navigate(screens.invoice(saved.id), { replace: true, preventScrollReset: true });
      await next(saved);
    });
  const throwAway = async (): Promise<void> => {
    if (invoice) await discardDraft(invoice.id);
    state.current.isGone = true;
  };

  async function issue(saved: Invoice): Promise<void> {
    const what = `${formatPounds(saved.totalPence)} to ${saved.payerName}. It takes the next number, and cannot be changed afterwards.`;
    const message = [what, ...cautionsBeforeIssue(saved, jobs).map((caution) => `⚠ ${caution}`)].join('\n\n');
    // The server says what one that is empty, or less than nothing, needs.
    const isSound = saved.lines.length > 0 && saved.totalPence >= 0;
    if (isSound && !(await confirm({ title: 'Issue this invoice?', message, confirm: 'Issue invoice' })))
      return;
    ignoreSecondTap();
    const issued = await issueInvoice(saved);
    notifyDone(`Issued ${issued.number}`);
    onIssued(issued);
    scrollTo(0, 0);
  }

  async function discard(): Promise<void> {
    const message = 'What has been typed will be lost. It has no number, so it leaves no gap.';
    if (!(await confirm({ title: 'Discard this draft?', message, confirm: 'Discard', danger: true }))) return;
    await throwAway();
    notifyDone('Discarded the draft');
    goBack();
  }

  async function cover(id: number): Promise<void> {
    if (jobs.some((job) => job.workReportId === id && job.waiting.length > 0))
      return notifyFailure(
        `Job ${id} was paid for on the doorstep. To cover it, reverse that payment on its page first.`,
      );
    const { lines } = form.getValues();
    const rest = lines.filter((line) => line.workReportId !== id && !isBlank(line));
    const message = `Job ${id} will need no invoice, and ${rest.length > 0 ? 'its lines come off this draft' : 'this draft will be discarded'}.`;
    if (!(await confirm({ title: 'Covered by their plan?', message, confirm: 'Mark as covered' }))) return;
    if (rest.length === 0) await throwAway();
    else {
      form.set({ lines: rest });
      if (!(await draft.save())) return form.set({ lines });
    }
    await markUncharged(id, 'plan').then(
      () => notifyDone(`Job ${id} is covered by their plan`),
      () =>
        notifyFailure(
          `Job ${id} is off the draft, but could not be marked as covered. Mark it on its own page.`,
        ),
    );
    if (rest.length === 0) goBack();
  }

  return {
    running,
    save: () => saveThen('save', () => notifyDone('Saved the draft')),
    preview: () => saveThen('preview', onPreview),
    issue: () => saveThen('issue', issue),
    discard: () => run('discard', discard),
    cover: (id) => run('cover', () => cover(id)),
    isUnsaved() {
      const { lines, notes } = form.getValues();
      const isWorthKeeping = invoice !== undefined || notes !== '' || !lines.every(isBlank);
      return (
        !state.current.isGone &&
        ((isWorthKeeping && form.isDirty()) || Boolean(unreadableInputIn(element.current)))
      );
    },
    async saveOnLeaving() {
      const saved = await saveReadable();
      if (saved) notifyDone('Saved the draft');
      return saved !== null;
    },
  };
}
