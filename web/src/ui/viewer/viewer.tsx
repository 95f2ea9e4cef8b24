import { Alert, Button, Group, Modal } from '@mantine/core';
import { IMAGE_TYPES, PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { IconCloudOff, IconDownload, IconFile, IconMail, IconShare } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { saveBlob, useBlob } from '../blob.ts';
import type { LoadedBlob, LoadUpload } from '../blob.ts';
import { useFocusRestored } from '../focus.ts';
import { lazyNamed, WhenLoaded } from '../lazy.ts';
import { confirm, notifyFailure } from '../notify.ts';
import { Empty, Loading } from '../states.tsx';
import { useAboveKeyboard } from './above-keyboard.ts';
import type { FindBarState } from './pdf-pages.tsx';
import { Zoomable } from './zoomable.tsx';
import classes from './viewer.module.css';

const PdfPages = lazyNamed('PdfPages', () => import('./pdf-pages.tsx'));

interface ViewerProps {
  title: string;
  /** Something that the file itself does not say. Sharing asks first, and repeats it. */
  warning?: string | null;
  /** Goes under the warning. */
  note?: string;
  upload: Upload;
  load: LoadUpload;
  /** Shows Email, which closes the viewer first. */
  onEmail?: () => void;
  onClose: () => void;
}

function Content({
  title,
  upload,
  blob,
  url,
  error,
  findBar,
}: Pick<ViewerProps, 'title' | 'upload'> & LoadedBlob & { findBar: FindBarState }): ReactNode {
  const staged = (content: ReactNode): ReactNode => (
    <div className={classes.stage} style={{ marginBottom: 12 }}>
      {content}
    </div>
  );
  if (error)
    return staged(
      <Empty icon={IconCloudOff} title="This file cannot be opened">
        {error}
      </Empty>,
    );
  if (!blob) return staged(<Loading />);
  if (upload.mediaType === PDF_TYPE)
    return (
      <WhenLoaded fallback={staged(<Loading />)}>
        <PdfPages blob={blob} {...findBar} />
      </WhenLoaded>
    );
  if (IMAGE_TYPES.includes(upload.mediaType))
    return (
      <Zoomable>
        <img src={url} alt={title} className={classes.fit} />
      </Zoomable>
    );
  return staged(
    <Empty icon={IconFile} title="No preview for this kind of file">
      Download it, or share it to an app that opens it.
    </Empty>,
  );
}

/** Shows a file inside the app, because a new tab traps an installed iOS app. */
export function Viewer({ title, warning, note, upload, load, onEmail, onClose }: ViewerProps): ReactNode {
  useFocusRestored();
  const loaded = useBlob(upload, load);
  const fileName = upload.fileName.replace(/^.*[/\\]/s, '') || 'file';
  const file = loaded.blob && new File([loaded.blob], fileName, { type: loaded.blob.type });
  const [asking, setAsking] = useState(false);
  // Kept here, because Escape closes the find bar before it closes the viewer.
  const [isFinding, setFinding] = useState(false);
  const aboveKeyboard = useAboveKeyboard();
  const share = async (): Promise<void> => {
    if (!file) return;
    if (!navigator.canShare?.({ files: [file] }))
      return notifyFailure('This browser cannot share files. Download it instead.');
    if (warning) {
      setAsking(true);
      const message = `${warning} The pages themselves do not say so.`;
      const sure = await confirm({
        title: 'Share this anyway?',
        message,
        confirm: 'Share anyway',
        danger: true,
      });
      setAsking(false);
      if (!sure) return;
    }
    // iOS sends a title as a second item, and some apps then drop the file.
    await navigator.share({ files: [file] });
  };

  return (
    <Modal.Root
      opened
      onClose={onClose}
      closeOnEscape={!asking && !isFinding}
      fullScreen
      zIndex={300}
      transitionProps={{ duration: 0 }}
    >
      <Modal.Content radius={0} classNames={{ content: classes.content }} styles={{ content: aboveKeyboard }}>
        <Modal.Header component="div" mih={52} py={8}>
          <Modal.Title fw={650} lh={1.3} className="typed" mah="2.6em" style={{ overflow: 'hidden' }}>
            {title}
          </Modal.Title>
          {onEmail && (
            <Button
              variant="default"
              flex="none"
              ml="xs"
              leftSection={<IconMail size={18} />}
              onClick={() => {
                onClose();
                onEmail();
              }}
            >
              Email
            </Button>
          )}
        </Modal.Header>
        <Modal.Body className={classes.body}>
          {warning && (
            <Alert color="red" radius={0} py="xs" flex="none" title={warning}>
              {note}
            </Alert>
          )}
          <Content title={title} upload={upload} findBar={{ isFinding, setFinding }} {...loaded} />
          <Group
            className={classes.actions}
            gap="xs"
            grow
            preventGrowOverflow={false}
            wrap="nowrap"
            w="100%"
            maw={520}
            mx="auto"
          >
            <Button
              variant="default"
              px={6}
              leftSection={<IconShare size={18} />}
              disabled={!file}
              onClick={() =>
                void share().catch((error: Error) => error.name !== 'AbortError' && notifyFailure(error))
              }
            >
              Share
            </Button>
            <Button
              variant="default"
              px={6}
              leftSection={<IconDownload size={18} />}
              disabled={!file}
              onClick={() => file && saveBlob(file, fileName)}
            >
              Download
            </Button>
            <Button px={6} onClick={onClose} data-autofocus>
              Close
            </Button>
          </Group>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
