import { Button, Text } from '@mantine/core';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { emailStatement, statementPdf } from '../../../data/payments.ts';
import { useToday } from '../../../data/today.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { EmailButton } from '../../../ui/email-state.tsx';
import { MadePdfViewer } from '../../../ui/viewer/made-pdf-viewer.tsx';
import { isBackwards, PeriodInputs } from './filters.tsx';
import type { Period } from './filters.tsx';

interface StatementDialogProps {
  payer: Payer & { payerName: string };
  onClose: () => void;
}

export function StatementDialog({ payer, onClose }: StatementDialogProps): ReactNode {
  const today = useToday();
  const [period, setPeriod] = useState<Period>({ from: shiftDay(today, { months: -3 }), to: today });
  const [isViewing, setViewing] = useState(false);
  const title = `Statement for ${payer.payerName}`;
  const email = (): void => {
    onClose();
    emailStatement(payer, period);
  };
  const actions = (
    <>
      <EmailButton disabled={isBackwards(period)} onClick={email} />
      <Button disabled={isBackwards(period)} onClick={() => setViewing(true)}>
        View statement
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} covered={isViewing} actions={actions}>
      <PeriodInputs period={period} onChange={setPeriod} />
      <Text size="sm" c="dimmed">
        Anything earlier goes into the opening balance. Invoices that are not settled are listed however old
        they are.
      </Text>
      {isViewing && (
        <MadePdfViewer
          title={title}
          load={() => statementPdf(payer, { ...period })}
          onEmail={email}
          onClose={() => setViewing(false)}
        />
      )}
    </Dialog>
  );
}
