import type { BillingFields } from '../records/billing.ts';

// What a quote says until the firm writes its own. The PDF puts the firm's address and the quote's number beside them.

const USUAL_NOTICE = [
  'If you accept this quote as a consumer, at your home or by phone, email or post, you have the right to cancel within 14 days without giving a reason. The cancellation period ends 14 days after the day on which you accept. Where we supply goods, such as a boiler, it ends 14 days after the day on which you receive them.',
  'To cancel, tell us clearly by letter, email or phone, using the details at the top of this quote. You may use the form below, but you do not have to. It is enough to send your message before the period ends.',
  'If you cancel, we will refund what you have paid within 14 days of hearing from you, by the means that you used to pay and with no fee. We will collect, at our own cost, any goods that we have delivered. We may take off any loss in their value that comes from handling them more than was needed to check them.',
  'We will not start work within the cancellation period unless you ask us to in writing, which may be by email. If you ask us to and then cancel, you must pay for the share of the work that was done before you told us. Once work that you asked us to start is complete, you can no longer cancel it.',
  'The right to cancel does not apply to urgent repairs or maintenance for which you asked us to visit. Your other legal rights are not affected.',
].join('\n\n');

const RULE = '_'.repeat(48);

const USUAL_FORM = [
  'Complete and return this form only if you wish to cancel the contract.',
  'I/We give notice that I/we cancel my/our contract for the goods and services in this quote.',
  `Ordered on, or received on: ${RULE}`,
  `Name: ${RULE}`,
  `Address: ${RULE}`,
  `Signature (only if this form is sent on paper): ${RULE}`,
  `Date: ${RULE}`,
].join('\n\n');

type Words = Pick<BillingFields, 'cancellationNotice' | 'cancellationForm'>;

export const USUAL_WORDS: Words = { cancellationNotice: USUAL_NOTICE, cancellationForm: USUAL_FORM };

export function cancellationWords({ cancellationNotice, cancellationForm }: Words): Words {
  return {
    cancellationNotice: cancellationNotice || USUAL_NOTICE,
    cancellationForm: cancellationForm || USUAL_FORM,
  };
}
