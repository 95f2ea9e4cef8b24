import { Box, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { deleteDraft, sendDraft } from '../../../data/drafts.ts';
import { useAllDrafts } from '../../../data/sync.ts';
import type { Draft } from '../../../data/sync.ts';
import { useSaveAndClose } from '../../../ui/action.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { WorkItem } from './work-item.tsx';

function DraftItem({ draft, canOpen }: { draft: Draft; canOpen: boolean }): ReactNode {
  const { key, title, text, label, path, work = [] } = draft;
  // The item goes when its draft does, so there is nothing to close.
  const save = useSaveAndClose(
    () => sendDraft(draft).then(() => title),
    () => {},
  );
  const discard = async (): Promise<void> => {
    if (await confirm({ message: 'This draft will be deleted. The office has not seen it.', danger: true }))
      await deleteDraft(key);
  };
  const actions = (
    <>
      {canOpen && (
        <Button component={Link} to={path} variant="light">
          Open
        </Button>
      )}
      {work.length > 0 && (
        <Button variant={canOpen ? 'default' : 'filled'} loading={save.busy} onClick={() => save.run()}>
          Send as it is
        </Button>
      )}
      <Button variant="default" onClick={() => void discard().catch(notifyFailure)}>
        Discard
      </Button>
    </>
  );
  return (
    <WorkItem title={title} text={text} label={label} reason={save.error ?? undefined} actions={actions} />
  );
}

/** Every draft, or with `strandedOn` those of a page that can no longer open them. */
export function DraftList({ strandedOn }: { strandedOn?: string }): ReactNode {
  const drafts = useAllDrafts().filter(({ path }) => !strandedOn || path.split('?')[0] === strandedOn);
  if (drafts.length === 0) return null;
  return (
    <Section title="Drafts" count={drafts.length}>
      <Text size="sm" c="dimmed">
        You started these and have not saved them, so they have not been sent.
      </Text>
      <Box component="ul" m={0} p={0}>
        {drafts.map((draft) => (
          <DraftItem key={draft.key} draft={draft} canOpen={!strandedOn} />
        ))}
      </Box>
    </Section>
  );
}
