import { Button, FileButton, Group, Image, Text } from '@mantine/core';
import { IMAGE_TYPES } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { removeLogo, setLogo } from '../../../data/settings.ts';
import { useShared } from '../../../data/view.ts';
import { useAction } from '../../../ui/action.ts';
import { useBlob } from '../../../ui/blob.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { ErrorNote } from '../../../ui/states.tsx';

/** On white in both colour schemes, as it will be on paper. */
function Preview({ logo }: { logo: Upload }): ReactNode {
  const { url, error } = useBlob(logo, loadUpload);
  if (!url) return <ErrorNote>{error}</ErrorNote>;
  return (
    <Image
      src={url}
      alt="The firm's logo"
      w={240}
      h={112}
      p="xs"
      fit="contain"
      bg="white"
      bd="1px solid var(--line)"
      radius="md"
    />
  );
}

export function FirmLogo(): ReactNode {
  const logo = useShared('settings')?.logo;
  const forgetChoice = useRef<() => void>(null);
  const upload = useAction(async (file: File) => {
    // Otherwise choosing the same file again, after a failure, would do nothing.
    forgetChoice.current?.();
    await setLogo(file);
    notifyDone('Saved the logo');
  });
  return (
    <Section title="Logo">
      <Text size="sm" c="dimmed">
        A PNG or JPEG, printed at the top of each document.
      </Text>
      {logo && <Preview logo={logo} />}
      <ErrorNote>{upload.error}</ErrorNote>
      <Group gap="xs">
        <FileButton
          accept={IMAGE_TYPES.join(',')}
          resetRef={forgetChoice}
          onChange={(file) => file && upload.run(file)}
        >
          {(props) => (
            <Button variant="default" loading={upload.busy} {...props}>
              {logo ? 'Change logo' : 'Choose logo'}
            </Button>
          )}
        </FileButton>
        {logo && (
          <ConfirmedButton
            verb="Remove"
            subject="logo"
            warning="New documents will have no logo."
            act={removeLogo}
            outcome="Removed the logo"
          />
        )}
      </Group>
    </Section>
  );
}
