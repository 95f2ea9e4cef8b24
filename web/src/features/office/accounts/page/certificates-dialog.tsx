import { Button, Text } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { CERTIFICATE_LABELS } from '@pilotlight/sync-protocol/wire/homes';
import type { ReactNode } from 'react';
import { downloadCertificates, useCertificateCheck } from '../../../../data/homes.ts';
import { useAction } from '../../../../ui/action.ts';
import { saveBlob } from '../../../../ui/blob.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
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
  const download = useAction(async () => {
    saveBlob(await downloadCertificates(account.id, homeIds), `${accountName(account)} certificates.zip`);
    onClose();
  });
  const button = (
    <Button disabled={!check.data?.valid} loading={download.busy} onClick={() => download.run()}>
      Download zip
    </Button>
  );
  return (
    <Dialog title={`Certificates for ${counted(homeIds.length, 'home')}`} actions={button} onClose={onClose}>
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
