import { Alert, Button, Group, Text } from '@mantine/core';
import { visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import type { DiaryNote } from '../../../data/diary-notes.ts';
import { dismissDiaryNote, useDiaryNotes } from '../../../data/diary-watch.ts';

const HEADLINES = {
  cancelled: 'The office has cancelled this visit',
  'taken-off': 'You have been taken off this visit',
  gone: 'This visit is no longer in your diary',
};

function headline(note: DiaryNote): string {
  // It left before it had a number, so the server has parked it or the office has handed it on.
  if (note.change === 'gone' && note.jobId === 0) return 'This call-out and your work are with the office';
  return note.change === 'moved' ? `Moved to ${visitWhen(note.to)}` : HEADLINES[note.change];
}

export function DiaryNotes(): ReactNode {
  return useDiaryNotes().map((note) => (
    <Alert key={note.uid} color="orange" p="xs" pl="sm">
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm" className="typed">
          <b>{headline(note)}</b>
          {`\n${note.customer}\nWas ${visitWhen(note)}`}
        </Text>
        <Button variant="default" flex="none" onClick={() => dismissDiaryNote(note.uid)}>
          Dismiss
        </Button>
      </Group>
    </Alert>
  ));
}
