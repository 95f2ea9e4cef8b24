import { Button, FileButton, SegmentedControl, Text } from '@mantine/core';
import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { IMPORT_KINDS, importKindSchema } from '@pilotlight/sync-protocol/wire/import';
import type { ImportKind } from '@pilotlight/sync-protocol/wire/import';
import { IconUpload } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import type { DragEvent, ReactNode } from 'react';
import { uploadImport } from '../../../data/import.ts';
import { useAction } from '../../../ui/action.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { KINDS } from './kinds.ts';
import classes from './import.module.css';

interface ChooseFileProps {
  kind: ImportKind;
  onKind: (kind: ImportKind) => void;
  onUploaded: (id: string) => void;
}

export function ChooseFile({ kind, onKind, onUploaded }: ChooseFileProps): ReactNode {
  const isNarrow = useIsNarrow();
  const [isOver, setIsOver] = useState(false);
  const forgetFile = useRef<() => void>(null);
  const upload = useAction(async (file: File) => {
    // Or choosing the same file again, once it has been mended, would do nothing.
    forgetFile.current?.();
    onUploaded(await uploadImport(kind, file));
  });
  const dragged = (event: DragEvent): void => {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) upload.run(file);
  };

  return (
    <>
      <SegmentedControl
        aria-label="What the file holds"
        data={IMPORT_KINDS.map((value) => ({ value, label: KINDS[value].label }))}
        value={kind}
        onChange={(value) => onKind(importKindSchema.parse(value))}
        readOnly={upload.busy}
        size={isNarrow ? 'md' : 'sm'}
        maw={isNarrow ? undefined : 360}
      />
      <Text size="sm">{KINDS[kind].advice}</Text>
      <div
        className={classes.drop}
        data-over={isOver || undefined}
        onDragOver={dragged}
        onDragLeave={dragged}
        onDrop={dragged}
      >
        <FileButton resetRef={forgetFile} onChange={(file) => file && upload.run(file)}>
          {(props) => (
            <Button {...props} leftSection={<IconUpload size={18} />} loading={upload.busy}>
              Choose a file
            </Button>
          )}
        </FileButton>
        <Text component="output" size="sm" c="dimmed">
          {upload.busy
            ? 'Uploading and reading the file…'
            : `${isNarrow ? '' : 'Or drop one here. '}Excel (.xlsx), CSV or TSV, up to ${formatBytes(LIMITS.importBytes)}. ` +
              'Nothing changes until you have seen what it will do.'}
        </Text>
      </div>
      <ErrorNote>{upload.error}</ErrorNote>
    </>
  );
}
