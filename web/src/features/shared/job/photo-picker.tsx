import { Button } from '@mantine/core';
import { IMAGE_TYPES } from '@pilotlight/sync-protocol/records/upload';
import { IconCamera, IconPhoto } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { keepRoute, releaseRoute } from '../../../data/last-route.ts';

interface PhotoPickerProps {
  source: 'camera' | 'gallery';
  disabled: boolean;
  onPick: (files: File[]) => void;
}

export function PhotoPicker({ source, disabled, onPick }: PhotoPickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => releaseRoute, []);
  const camera = source === 'camera';
  const open = (): void => {
    keepRoute();
    input.current?.click();
  };
  return (
    <div>
      <Button
        fullWidth
        size="lg"
        px="xs"
        fz="md"
        variant="light"
        disabled={disabled}
        leftSection={camera ? <IconCamera /> : <IconPhoto />}
        onClick={open}
      >
        {camera ? 'Camera' : 'Gallery'}
      </Button>
      {/* With just these types accepted, iOS converts HEIC itself. */}
      <input
        ref={input}
        hidden
        type="file"
        aria-label={camera ? 'Take a photo' : 'Choose photos'}
        accept={IMAGE_TYPES.join()}
        {...(camera ? { capture: 'environment' } : { multiple: true })}
        onChange={({ currentTarget }) => {
          releaseRoute();
          onPick([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
