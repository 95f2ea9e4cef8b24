import { Button, Group, Loader, Stack } from '@mantine/core';
import { blankOf } from '@pilotlight/sync-protocol/records/described';
import { invoiceFields } from '@pilotlight/sync-protocol/records/invoice';
import type { Invoice, Payer } from '@pilotlight/sync-protocol/records/invoice';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { invoicePdf, useJobsToPrice } from '../../../../data/invoices.ts';
import { FailureNote } from '../../../../ui/form/failure-note.tsx';
import { LeaveGuard } from '../../../../ui/form/leave-guard.tsx';
import { submitIfReadable } from '../../../../ui/form/parsed-input.tsx';
import { LineGrid } from '../../../../ui/lines/line-grid.tsx';
import { priced } from '../../../../ui/lines/lines.ts';
import { PricingSwitch } from '../../../../ui/lines/pricing-switch.tsx';
import { Totals } from '../../../../ui/lines/totals.tsx';
import { Page } from '../../../../ui/page.tsx';
import { Section } from '../../../../ui/section.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { MadePdfViewer } from '../../../../ui/viewer/made-pdf-viewer.tsx';
import { jobHeadings } from '../job-headings.ts';
import { DraftDetails } from './draft-details.tsx';
import { depositsOff, emptyLine } from './draft-values.ts';
import { JobPanel } from './job-panel.tsx';
import { PayerChoice } from './payer-choice.tsx';
import { keptToQuote, overQuotePence } from './quoted.ts';
import { Refusal } from './refusal.tsx';
import { useDraftActions } from './use-draft-actions.ts';
import type { DraftActions } from './use-draft-actions.ts';
import { useDraft } from './use-draft.ts';
import formClasses from '../../../../ui/form/form.module.css';
import classes from '../invoices.module.css';

interface DraftEditorProps {
  /** Undefined until a new one is first saved. */
  invoice: Invoice | undefined;
  payer: Payer;
  firm: FirmSettings;
  /** It goes at the top of the page. */
  notice: ReactNode;
  /** Told of each save, and of the issue. */
  onWritten: (invoice: Invoice) => void;
  onDirty: (isDirty: boolean) => void;
}

export function DraftEditor({
  invoice,
  payer,
  firm,
  notice,
  onWritten,
  onDirty,
}: DraftEditorProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [previewed, setPreviewed] = useState<Invoice | null>(null);
  const [blank] = useState(() => {
    const start = { pricesIncludeVat: firm.pricesIncludeVat, lines: [emptyLine(firm, null)], version: 0 };
    return { ...blankOf(invoiceFields), ...payer, ...start };
  });
  const chargesVat = firm.vatNumber !== '';
  const draft = useDraft({ invoice, blank, chargesVat, onSaved: onWritten });
  const { form, refusal } = draft;
  const { values } = form;
  const isDirty = form.isDirty();
  useEffect(() => onDirty(isDirty), [onDirty, isDirty]);
  const isNew = invoice === undefined;
  useEffect(() => {
    if (isNew) element.current?.querySelector('textarea')?.focus();
  }, [isNew]);

  const jobs = invoice?.jobs ?? [];
  const facts = useJobsToPrice(invoice && jobs.length > 0 ? invoice.id : null).data ?? [];
  const actions = useDraftActions({
    draft,
    invoice,
    jobs: facts,
    element,
    onIssued: onWritten,
    onPreview: setPreviewed,
  });
  const panels = useShowMore(
    jobs.flatMap((job) =>
      facts.filter((each) => each.workReportId === job.workReportId).map((each) => ({ ...job, ...each })),
    ),
    { first: 10 },
  );

  const pricing = { chargesVat, pricesIncludeVat: values.pricesIncludeVat };
  const deposits = depositsOff(invoice?.lines ?? [], values.lines, pricing);
  const lines = [...priced(values.lines, pricing), ...deposits];
  const soleJobId = jobs.length === 1 ? jobs[0]?.workReportId : undefined;
  const busy = (name: DraftActions['running']): object => ({
    'aria-busy': actions.running === name,
    leftSection: actions.running === name && <Loader size={14} color="currentColor" aria-hidden />,
  });

  const heading = (
    <>
      <Button variant="subtle" color="red" onClick={actions.discard}>
        Discard
      </Button>
      <Button variant="default" {...busy('preview')} onClick={actions.preview}>
        Preview
      </Button>
    </>
  );
  return (
    <Page
      title={invoice ? `Draft ${invoice.isDeposit ? 'deposit ' : ''}invoice` : 'New invoice'}
      subtitle={isDirty ? 'Changes not saved yet' : 'It has no number until it is issued'}
      back={screens.money()}
      actions={heading}
    >
      {notice}
      <form
        ref={element}
        className={formClasses.form}
        noValidate
        autoComplete="off"
        onSubmit={(event) => submitIfReadable(event, actions.save)}
      >
        <LeaveGuard isUnsaved={actions.isUnsaved} save={actions.saveOnLeaving} />
        <div className={jobs.length > 0 ? classes.columns : undefined}>
          <Stack>
            <PayerChoice
              payer={values}
              savedAccountId={payer.accountId}
              onChange={(accountId) => form.set({ accountId })}
            />
            <Section title="Lines">
              <LineGrid
                form={form}
                name="lines"
                pricing={pricing}
                prices={firm}
                fixed={deposits}
                headingOf={jobHeadings(jobs)}
                newLine={(above) => emptyLine(firm, above?.workReportId ?? soleJobId ?? null)}
              />
              <Group align="start">
                {chargesVat && <PricingSwitch values={values} onChange={form.set} />}
                <Totals lines={lines} chargesVat={chargesVat} />
              </Group>
            </Section>
            <DraftDetails form={form} firm={firm} />
          </Stack>
          <Stack>
            {panels.shown.map((job) => (
              <JobPanel
                key={job.workReportId}
                job={job}
                isDeposit={values.isDeposit}
                overQuotePence={overQuotePence(lines, job)}
                onKeepToQuote={() =>
                  form.set(keptToQuote({ ...pricing, lines: values.lines }, job, firm.usualVatRate))
                }
                onCover={() => actions.cover(job.workReportId)}
              />
            ))}
            {panels.more}
          </Stack>
        </div>
        {refusal ? (
          <Refusal
            error={refusal}
            invoice={invoice}
            firm={firm}
            onInvoiceAgain={() => {
              form.set({ invoiceAgain: true });
              actions.save();
            }}
          />
        ) : (
          <FailureNote form={form} />
        )}
        <div className={`${formClasses.buttons} ${classes.draftButtons}`} data-pinned>
          <span className={classes.draftTotal}>{formatPounds(sumOf(lines).totalPence)}</span>
          <Button type="submit" variant="default" {...busy('save')}>
            Save draft
          </Button>
          <Button miw={96} {...busy('issue')} onClick={actions.issue}>
            Issue
          </Button>
        </div>
      </form>
      {previewed && (
        <MadePdfViewer
          title="Draft invoice"
          load={() => invoicePdf(previewed.id)}
          onClose={() => setPreviewed(null)}
        />
      )}
    </Page>
  );
}
