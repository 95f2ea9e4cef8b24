import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { whyStillAccepted } from '@pilotlight/sync-protocol/rules/quotes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useNavigate } from 'react-router';
import { useSendingStatus } from '../../../../data/messages.ts';
import {
  discardQuote,
  markSent,
  raiseDeposit,
  reopenQuote,
  reviseQuote,
  setEarlyStart,
} from '../../../../data/quotes.ts';
import { ignoreSecondTap, useAction } from '../../../../ui/action.ts';
import type { Action } from '../../../../ui/action.ts';
import { useGoBack } from '../../../../ui/navigation.ts';
import { confirm, notifyDone, notifyFailure } from '../../../../ui/notify.ts';
import { emailQuote, freezingInWords } from './email-quote.ts';

export type Step = 'email' | 'send' | 'discard' | 'revise' | 'reopen' | 'unaccept' | 'deposit' | 'earlyStart';

/** What can be done to a quote with no form. One runs at a time. */
export function useSteps(quote: Quote): Action<[Step]> {
  const { id, payerName } = quote;
  const navigate = useNavigate();
  const goBack = useGoBack(screens.quotes({ tab: 'draft' }));
  const sending = useSendingStatus();

  async function freeze(advice: string): Promise<Quote | null> {
    const message = `${formatPounds(quote.totalPence)} to ${payerName}. ${freezingInWords(quote)}\n\n${advice}`;
    // The server says what is wrong with one that cannot be sent.
    const isSound = quote.lines.length > 0 && quote.depositPence <= quote.totalPence;
    const isSure =
      !isSound || (await confirm({ title: 'Mark this quote as sent?', message, confirm: 'Mark as sent' }));
    return isSure ? markSent(quote) : null;
  }

  const steps: Record<Step, () => Promise<unknown>> = {
    async email() {
      const { route } = sending.data ?? (await sending.refetch()).data ?? {};
      if (quote.number || route !== 'off') return emailQuote(quote);
      const sent = await freeze('Its PDF needs that number before you can attach it in your mail app.');
      if (sent) emailQuote(sent);
    },
    async send() {
      const sent = await freeze('This is for a quote that you print or hand over. To email it, use Email.');
      if (sent) notifyDone(`${sent.number} is ready to give to them`);
    },
    async discard() {
      const message = 'What has been typed will be lost.';
      if (!(await confirm({ title: 'Discard this draft quote?', message, confirm: 'Discard', danger: true })))
        return;
      await discardQuote(id);
      notifyDone('Discarded the draft');
      goBack();
    },
    revise: async () => navigate(screens.editQuote((await reviseQuote(id)).id)),
    reopen: () => reopenQuote(id),
    async unaccept() {
      const [invoice] = quote.invoices;
      if (invoice) return notifyFailure(whyStillAccepted(invoice));
      const job = `Job ${quote.workReportId}`;
      const message = `The quote will wait for an answer again. ${job} leaves the schedule, unless it has a visit or anything else on it.`;
      if (
        !(await confirm({ title: 'Undo the acceptance?', message, confirm: 'Undo acceptance', danger: true }))
      )
        return;
      await reopenQuote(id);
      notifyDone('Undid the acceptance');
    },
    async deposit() {
      const message = `${formatPounds(quote.depositPence)} to ${payerName}. It takes the next invoice number, and cannot be changed afterwards.`;
      if (await confirm({ title: 'Issue the deposit invoice?', message, confirm: 'Issue invoice' }))
        await raiseDeposit(id);
    },
    earlyStart: () => setEarlyStart(id, !quote.earlyStart),
  };
  return useAction((step: Step) => {
    ignoreSecondTap();
    return steps[step]();
  });
}
