import { Alert, Button } from '@mantine/core';
import type { ImportKind } from '@pilotlight/sync-protocol/wire/import';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { discardImport, useImportDraft, wasCleared } from '../../../data/import.ts';
import { useRememberedSearch } from '../../../data/remembered.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { ChooseFile } from './choose-file.tsx';
import { DatesOffer } from './dates-offer.tsx';
import { DraftSteps } from './draft-steps.tsx';

interface UploadedProps {
  id: string;
  followed: boolean;
  onClose: () => void;
}

function Uploaded({ id, followed, onClose }: UploadedProps): ReactNode {
  const query = useImportDraft(id);
  const isGone = wasCleared(query.error);
  // An upload from another day goes without a word. One that was on screen needs explaining.
  const isStale = isGone && (!query.data || query.data.state.step === 'imported');
  useEffect(() => {
    if (isStale) onClose();
  }, [isStale, onClose]);

  if (isGone) {
    return (
      <Alert color="orange">
        The server no longer has this upload: it was left for an hour, or the server was restarted. Importing
        the file again adds nothing twice.
        <Button variant="default" size="compact-sm" ml="sm" onClick={onClose}>
          Choose the file again
        </Button>
      </Alert>
    );
  }
  const close = (): void => {
    onClose();
    discardImport(id);
  };
  return (
    <Loaded query={query}>
      {(draft) => <DraftSteps draft={draft} followed={followed} refresh={query.refetch} onClose={close} />}
    </Loaded>
  );
}

export function ImportPanel(): ReactNode {
  // Kept in the browser, so that a long import can be left and come back to.
  const [id, setId] = useRememberedSearch('import');
  const [kind, setKind] = useState<ImportKind>('customers');
  const [followed, setFollowed] = useState(false);
  const uploaded = (made: string): void => {
    setFollowed(true);
    setId(made);
  };
  return (
    <Section title="Import from a spreadsheet">
      {id ? (
        <Uploaded key={id} id={id} followed={followed} onClose={() => setId('')} />
      ) : (
        <>
          <DatesOffer />
          <ChooseFile kind={kind} onKind={setKind} onUploaded={uploaded} />
        </>
      )}
    </Section>
  );
}
