import { TextInput } from '@mantine/core';
import { blankOf } from '@pilotlight/sync-protocol/records/described';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { workReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { HAS_DOORSTEP_PAYMENT, hasDocument, hasInvoice } from '@pilotlight/sync-protocol/rules/deletion';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { deleteWorkReport, readWorkReport } from '../../../../data/bookings.ts';
import { receivedOn } from '../../../../data/doorstep-payments.ts';
import { useJobBilling } from '../../../../data/invoices.ts';
import { onJob } from '../../../../data/jobs.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { useWarnings } from '../../../../data/schedule.ts';
import { askToDelete, listed } from '../../../../ui/form/deleting.ts';
import { Cell, Columns } from '../../../../ui/form/fields.tsx';
import { Form } from '../../../../ui/form/form.tsx';
import { useEditForm } from '../../../../ui/form/office-form.ts';
import { saveSideForms } from '../../../../ui/form/side-form.tsx';
import { useGoBack } from '../../../../ui/navigation.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { Section } from '../../../../ui/section.tsx';
import { Warnings } from '../../../../ui/warnings.tsx';
import { saveChanges } from './save-changes.ts';
import { JobFields, LaterFields } from './work-report-fields.tsx';

function belongingsOf(job: HeldJob): string[] {
  const { visits, comments, images, partOrders, partUses, doorstepPayments } = job.pack;
  return [
    listed(onJob(job, visits), 'visit'),
    listed(onJob(job, comments), 'engineer comment'),
    listed(onJob(job, images), 'image'),
    listed(onJob(job, partOrders), 'request for a part', 'requests for parts'),
    listed(onJob(job, partUses), 'part used (which returns to stock)', 'parts used (which return to stock)'),
    listed(onJob(job, doorstepPayments), 'reversed payment'),
  ];
}

function MovedVisit({ visit }: { visit: Visit }): ReactNode {
  return <Warnings of={useWarnings(visit)} />;
}

export function EditWorkReportForm({ job, onDeleted }: { job: HeldJob; onDeleted: () => void }): ReactNode {
  const { report } = job;
  const navigate = useNavigate();
  const goBack = useGoBack(screens.job(report.id));
  const form = useEditForm({
    // A pack that was stored before an office-only field was added lacks it.
    record: { ...blankOf(workReportFields), ...report },
    schema: workReportFields,
    read: readWorkReport,
    show: (name, { customerId }) => (name === 'customerId' ? `Customer ID ${customerId}` : undefined),
    update: (changes, values) => saveChanges(report.id, changes, values),
    async onSaved() {
      if (!(await saveSideForms())) return;
      notifyDone('Updated Work Report');
      goBack();
    },
  });

  const [invoice] = useJobBilling(report.id).data?.invoices ?? [];
  const remove = async (): Promise<void> => {
    const issued = job.pack.documents.find(({ workReportId }) => workReportId === report.id);
    const paid = receivedOn(job).length > 0 ? HAS_DOORSTEP_PAYMENT : undefined;
    const deleted = await askToDelete({
      name: `Work report ${report.id}`,
      belongings: belongingsOf(job),
      refusal:
        (invoice && hasInvoice('Work report', invoice)) ??
        (issued ? hasDocument('Work report', issued) : paid),
      act: () => deleteWorkReport(report.id),
    });
    if (!deleted) return;
    notifyDone('Deleted Work Report');
    onDeleted();
  };

  const visits = onJob(job, job.pack.visits);
  // These visits move with the job. Until it moves, each one's own row says what is wrong with it.
  const following = visits.filter(
    ({ ownDates, status, dateStart, dateEnd }) =>
      !ownDates &&
      status !== 'cancelled' &&
      (dateStart !== form.values.dateWorkCarriedOut || dateEnd !== form.values.dateWorkEnd),
  );
  return (
    <Form
      form={form}
      submit="Update"
      pinned
      onCancel={() => void navigate(screens.jobs())}
      onDelete={() => void remove()}
    >
      <Columns>
        <Section title="The job">
          <JobFields form={form}>
            {report.engineer !== '' && visits.length === 0 && (
              <Cell wide={8}>
                <TextInput
                  {...form.field('engineer')}
                  description="A typed name from earlier records. Anyone assigned takes its place."
                  inputWrapperOrder={['label', 'input', 'description', 'error']}
                />
              </Cell>
            )}
          </JobFields>
          {following.map((visit) => (
            <MovedVisit
              key={visit.uid}
              visit={{
                ...visit,
                dateStart: form.values.dateWorkCarriedOut,
                dateEnd: form.values.dateWorkEnd,
              }}
            />
          ))}
        </Section>
        <Section title="Cost and parts">
          <LaterFields form={form} />
        </Section>
      </Columns>
    </Form>
  );
}
