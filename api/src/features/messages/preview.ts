import { createHash } from 'node:crypto';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { fillBlanks } from '@pilotlight/sync-protocol/rules/message-wording';
import type { Ask, Preview } from '@pilotlight/sync-protocol/wire/messages';
import { found, invalid } from '../../platform/problem.ts';
import { payerDetails } from '../invoices/parties.ts';
import { wordingFor } from './drafts.ts';
import type { Draft } from './drafts.ts';
import { SINGLE_LETTERS } from './letters/catalogue.ts';
import type { AsOf, Matter } from './letters/letter.ts';
import { hasBecomeUntrue, latestAbout, shownState } from './queries.ts';
import { draftOf } from './writing.ts';

export interface Plan {
  emails: { matter: Matter; draft: Draft }[];
  preview: Preview;
}

function describe({ db }: AsOf, payer: Payer): Preview['recipients'][number] {
  const { payerName: name, payerEmail: email } = payerDetails(db, payer);
  return { recipient: payer.accountId === null ? 'customer' : 'account', name, email };
}

/** What asking for this would send, as things stand. */
export function planFor(asOf: AsOf, ask: Ask): Plan {
  const { db } = asOf;
  const { kind } = ask;
  const {
    periodFrom = null,
    periodTo = null,
    cautions = [],
    ...scope
  } = SINGLE_LETTERS[kind].scope(asOf, ask);
  const recipients = scope.recipients.map((payer) => ({ payer, ...describe(asOf, payer) }));
  const chosen = recipients.find(({ recipient }) => recipient === (ask.recipient ?? recipient));
  if (!chosen) throw invalid({ recipient: `Cannot be the ${ask.recipient} for this` });

  const emails = scope.topics.map((topics) => {
    const matter = { kind, ...chosen.payer, periodFrom, periodTo, topics };
    return { matter, draft: draftOf(asOf, matter) };
  });
  const { matter, draft } = found(emails[0], 'The message');
  const words = fillBlanks(wordingFor(db, kind), draft.blanks);
  const moved =
    draft.name === chosen.name
      ? []
      : [`It was made out to ${draft.name}, and this home is now ${chosen.name}'s. Check the address.`];
  const latest = latestAbout(db, matter);
  const earlier = latest && !hasBecomeUntrue(db, latest) ? latest : undefined;
  const preview = {
    ...words,
    recipients: recipients.map((each) =>
      each === chosen ? { ...each, name: draft.name, email: draft.recordEmail } : each,
    ),
    recipient: chosen.recipient,
    to: emailAddresses(draft.recordEmail).join(', ') || draft.recordEmail,
    attachments: emails.flatMap((email) => email.draft.attachments),
    emails: emails.length,
    cautions: [...cautions, ...moved].map((text) => ({ text })),
    earlier: earlier ? [{ ...earlier, state: shownState(earlier) }] : [],
    stamp: createHash('sha256')
      .update(JSON.stringify([emails, words]))
      .digest('base64url'),
  };
  return { emails, preview };
}
