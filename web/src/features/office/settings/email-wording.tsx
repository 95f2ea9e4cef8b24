import { Badge, Button, Group, Text } from '@mantine/core';
import { MESSAGE_KINDS } from '@pilotlight/sync-protocol/records/message';
import type { MessageKind } from '@pilotlight/sync-protocol/records/message';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useFirmSettings } from '../../../data/settings.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { WordingDialog } from './wording-dialog.tsx';

function Kind({ kind, firm }: { kind: MessageKind; firm: FirmSettings }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const usual = USUAL_WORDING[kind];
  const own = firm.messageWording.find((wording) => wording.kind === kind);
  const edit = (
    <Button size="xs" variant="default" aria-label={`Edit ${usual.title}`} onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <Row actions={edit}>
      <Group gap="2px 10px">
        <Text fw={600}>{usual.title}</Text>
        {own && <Badge>Your words</Badge>}
      </Group>
      <Text size="sm" c="dimmed" className="typed">
        {(own ?? usual).subject}
      </Text>
      {isEditing && (
        <WordingDialog kind={kind} wording={own ?? usual} firm={firm} onClose={() => setEditing(false)} />
      )}
    </Row>
  );
}

export function EmailWording(): ReactNode {
  return (
    <Section title="Wording">
      <Text size="sm" c="dimmed">
        What each kind of email says. A blank, such as {'{name}'}, is filled in for each one.
      </Text>
      <Loaded query={useFirmSettings()}>
        {(firm) => (
          <Rows>
            {MESSAGE_KINDS.map((kind) => (
              <Kind key={kind} kind={kind} firm={firm} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
