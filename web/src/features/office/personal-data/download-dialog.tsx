import { Alert, Button, Text } from '@mantine/core';
import { IconAlertTriangle, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { downloadOwnData, useForgetPreview } from '../../../data/personal-data.ts';
import { useAction } from '../../../ui/action.ts';
import { saveBlob } from '../../../ui/blob.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorNote, Loaded } from '../../../ui/states.tsx';
import { otherNamesIn } from './wording.ts';

export function DownloadDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useForgetPreview(id);
  const download = useAction(async () => {
    saveBlob(await downloadOwnData(id), `customer-${id}.zip`);
    onClose();
  });
  const action = (
    <Button
      leftSection={<IconDownload size={18} />}
      disabled={!query.data}
      loading={download.busy}
      onClick={() => download.run()}
    >
      Download
    </Button>
  );
  return (
    <Dialog title="Download their data" onClose={onClose} actions={action}>
      <Text size="sm">
        One zip holds a page that they can read, the same data for another program, and their photos, files,
        invoices and signed documents. It includes History, parked work and notices.
      </Text>
      <Loaded query={query}>
        {(preview) => (
          <Alert color="orange" icon={<IconAlertTriangle />} className="typed">
            Read it before you hand it on. It can name other people, such as a landlord or an earlier tenant,
            with their phone numbers.
            {preview.otherNames.length > 0 && (
              <b> This record has also been in the name of {otherNamesIn(preview)}.</b>
            )}
          </Alert>
        )}
      </Loaded>
      <ErrorNote>{download.error}</ErrorNote>
    </Dialog>
  );
}
