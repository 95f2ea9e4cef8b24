import { Button, Text } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { CERTIFICATE_LABELS } from '@pilotlight/sync-protocol/wire/homes';
import type { Ask } from '@pilotlight/sync-protocol/wire/messages';
import type { ReactNode } from 'react';
import { writeEmail } from '../../../../data/emailing.ts';
import { downloadCertificates, useCertificateCheck } from '../../../../data/homes.ts';
import { useAction } from '../../../../ui/action.ts';
import { saveBlob } from '../../../../ui/blob.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { EmailButton } from '../../../../ui/email-state.tsx';
import { FoldedList } from '../../../../ui/folded-list.tsx';
import { ErrorNote, Loaded } from '../../../../ui/states.tsx';
import { counted } from '../../../../ui/wording.ts';

interface CertificatesDialogProps {
  account: ListedAccount;
  homeIds: number[];
  onClose: () => void;
}

export function CertificatesDialog({ account, homeIds, onClose }: CertificatesDialogProps): ReactNode {
  const check = useCertificateCheck(account.id, homeIds);
  const load = (): Promise<Blob> => downloadCertificates(account.id, homeIds);
  const zipName = `${accountName(account)} certificates.zip`;
  const download = useAction(async () => {
    saveBlob(await load(), zipName);
    onClose();
  });
  const email = (): void => {
    onClose();
    const ask: Ask = { kind: 'certificates', accountId: account.id, homes: homeIds };
    writeEmail({ title: 'Email the certificates', ask, load, zipName });
  };
  const buttons = (
    <>
      <EmailButton disabled={!check.data?.valid} onClick={email} />
      <Button disabled={!check.data?.valid} loading={download.busy} onClick={() => download.run()}>
        Download zip
      </Button>
    </>
  );
  return (
    <Dialog title={`Certificates for ${counted(homeIds.length, 'home')}`} actions={buttons} onClose={onClose}>
      <Loaded query={check}>
        {({ valid, lacking }) => (
          <div>
            <Text mb={4}>
              {valid > 0
                ? `The zip will hold ${counted(valid, 'valid gas safety record')}.`
                : 'There is nothing to download.'}
            </Text>
            <FoldedList
              summary={`${counted(lacking.length, 'ticked home has', 'ticked homes have')} no valid certificate`}
              lines={lacking.map(
                ({ address, state }) => `${address}: ${CERTIFICATE_LABELS[state].toLowerCase()}`,
              )}
            />
          </div>
        )}
      </Loaded>
      <ErrorNote>{download.error}</ErrorNote>
    </Dialog>
  );
}
