import { Alert, Badge, Button, Group, Text } from '@mantine/core';
import { takeBackPaymentOperation } from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { amountAndMethod, totalTakenPence } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { IconCash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { receivedOn } from '../../../data/doorstep-payments.ts';
import { DOCUMENT_PANEL } from '../../../data/finishing.ts';
import { labelOf, mayWorkOn, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useDelivery } from '../../../data/sync.ts';
import { useNameOf } from '../../../data/view.ts';
import { queueWork, work } from '../../../data/work.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { lazyNamed } from '../../../ui/lazy.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Optional } from '../../../ui/optional.tsx';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { NEW_PAYMENT, PAYMENT_PANEL } from './payment-panel.ts';
import { staleSheets } from './stale-sheets.ts';
import { UndoButton } from './undo-button.tsx';

const inTheOffice = (): Promise<typeof import('./in-the-office.tsx')> => import('./in-the-office.tsx');
const PlaceInLedger = lazyNamed('PlaceInLedger', inTheOffice);
const ReverseButton = lazyNamed('ReverseButton', inTheOffice);

interface LineProps {
  job: HeldJob;
  payment: DoorstepPayment;
}

function TakeBackButton({ job, payment }: LineProps): ReactNode {
  const { uid, amountPence, method, takenOn } = payment;
  const args = { uid, workReportUid: job.report.uid, amountPence, method, takenOn };
  return (
    <UndoButton
      verb="Take back"
      what={amountAndMethod(payment)}
      outcome="It stays on the job, marked as reversed."
      undo={() => queueWork([work({ definition: takeBackPaymentOperation, label: labelOf(job), args })])}
    />
  );
}

function PaymentLine({ job, payment }: LineProps): ReactNode {
  const me = useMe();
  const { uid, id, authorId, takenOn, reversed } = payment;
  const [author, delivery] = [useNameOf()(authorId), useDelivery()(uid)];
  const isOwn = authorId === me.id;
  const isWithOffice = isAdmin(me) && id !== 0 && !reversed;
  const mayTakeBack = isOwn && !reversed && mayWorkOn(job, me);
  const action = mayTakeBack ? (
    <TakeBackButton job={job} payment={payment} />
  ) : (
    isWithOffice && (
      <Optional>
        <ReverseButton payment={payment} />
      </Optional>
    )
  );
  return (
    <Row actions={action}>
      <Text fw={600} td={reversed ? 'line-through' : undefined} c={reversed ? 'dimmed' : undefined}>
        {amountAndMethod(payment)}
      </Text>
      <Group gap="2px 8px">
        <Text size="sm" c="dimmed" className="typed">
          {formatDay(takenOn)} · {author}
        </Text>
        {reversed && <Badge color="gray">Reversed</Badge>}
        {isOwn && <DeliveryMark delivery={delivery} />}
      </Group>
      {isWithOffice && (
        <Optional>
          <PlaceInLedger payment={payment} />
        </Optional>
      )}
    </Row>
  );
}

function StaleSheets({ job, mayReplace }: { job: HeldJob; mayReplace: boolean }): ReactNode {
  const { open } = usePanel(DOCUMENT_PANEL);
  return staleSheets(job).map(({ sheet, why }) => (
    <Alert key={sheet.uid} color="orange">
      <div>{why}</div>
      {mayReplace && (
        <Button variant="default" mt="xs" onClick={() => open(sheet.uid)}>
          Replace it
        </Button>
      )}
    </Alert>
  ));
}

/** What engineers have taken on a job. `inForm` is for Finish and a job sheet's form, which put the sheet right themselves. */
export function PaymentsTaken({ job, inForm }: { job: HeldJob; inForm?: boolean }): ReactNode {
  const { open } = usePanel(PAYMENT_PANEL);
  const mayWrite = mayWorkOn(job, useMe()) && !job.pack.customer.forgottenOn;
  const received = receivedOn(job);
  return (
    <Section
      title={inForm ? 'Payment' : 'Paid on the doorstep'}
      actions={received.length > 1 && <Text fw={600}>{formatPounds(totalTakenPence(received))}</Text>}
    >
      <Rows>
        {onJob(job, job.pack.doorstepPayments).map((payment) => (
          <PaymentLine key={payment.uid} job={job} payment={payment} />
        ))}
      </Rows>
      {!inForm && <StaleSheets job={job} mayReplace={mayWrite} />}
      {mayWrite && (
        <Button variant="default" leftSection={<IconCash size={18} />} onClick={() => open(NEW_PAYMENT)}>
          {received.length > 0 ? 'Record another' : 'Record a payment'}
        </Button>
      )}
    </Section>
  );
}
