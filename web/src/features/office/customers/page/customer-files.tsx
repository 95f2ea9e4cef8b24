import { Button, Text } from '@mantine/core';
import type { CustomerFile } from '@pilotlight/sync-protocol/records/upload';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { formatBytes } from '@pilotlight/sync-protocol/rules/limits';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../../data/bytes.ts';
import { deleteCustomerFile, useCustomerFiles } from '../../../../data/customer-belongings.ts';
import { askToDelete } from '../../../../ui/form/deleting.ts';
import { usePanel } from '../../../../ui/navigation.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Loaded } from '../../../../ui/states.tsx';
import { Viewer } from '../../../../ui/viewer/viewer.tsx';
import { UploadDialog } from './upload-dialog.tsx';

const titleOf = (file: CustomerFile): string => file.description || file.fileName;

function FileRow({ file, onView }: { file: CustomerFile; onView: () => void }): ReactNode {
  const remove = (): void =>
    void askToDelete({ name: titleOf(file), act: () => deleteCustomerFile(file.id) });
  const actions = (
    <>
      <Button size="xs" variant="light" aria-describedby={file.uid} onClick={onView}>
        View
      </Button>
      <Button size="xs" variant="default" aria-describedby={file.uid} onClick={remove}>
        Delete
      </Button>
    </>
  );
  return (
    <Row actions={actions}>
      <Text fw={600} className="typed" id={file.uid}>
        {titleOf(file)}
      </Text>
      <Text size="sm" c="dimmed">
        {formatMoment(file.addedAt, 'dd/MM/yyyy')} · {formatBytes(file.sizeBytes)}
      </Text>
    </Row>
  );
}

export function CustomerFiles({ customerId }: { customerId: number }): ReactNode {
  const files = useCustomerFiles(customerId);
  const [adding, setAdding] = useState(false);
  const viewing = usePanel('view');
  const viewed = files.data?.find(({ uid }) => uid === viewing.value);
  const add = (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconPlus size={16} />}
      aria-label="Add file"
      onClick={() => setAdding(true)}
    >
      Add
    </Button>
  );
  return (
    <Section title="Files" count={files.data?.length} actions={add}>
      <Loaded query={files}>
        {(rows) => (
          <Rows empty="No files yet. Engineers can open manuals, quotes and plans that you add here.">
            {rows.map((file) => (
              <FileRow key={file.uid} file={file} onView={() => viewing.open(file.uid)} />
            ))}
          </Rows>
        )}
      </Loaded>
      {adding && <UploadDialog customerId={customerId} onClose={() => setAdding(false)} />}
      {viewed && <Viewer title={titleOf(viewed)} upload={viewed} load={loadUpload} onClose={viewing.close} />}
    </Section>
  );
}
