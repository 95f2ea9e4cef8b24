import { Group, Text, TextInput } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode, Ref } from 'react';
import { Tool } from './tools.tsx';
import { describeFinding } from './wording.ts';
import type { Finding } from './wording.ts';
import classes from './viewer.module.css';

interface FindBarProps {
  field: Ref<HTMLInputElement>;
  finding: Finding;
  onFind: (query: string, step?: 1 | -1) => void;
  onClose: () => void;
}

export function FindBar({ field, finding, onFind, onClose }: FindBarProps): ReactNode {
  const [query, setQuery] = useState('');
  const stepping = { variant: 'default', disabled: finding.state !== 'found' } as const;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the search element came with Safari 17
    <div role="search" className={classes.find}>
      <Text
        component="output"
        display="block"
        size="sm"
        fw={600}
        c={finding.state === 'missing' ? 'var(--caution)' : undefined}
      >
        {describeFinding(finding) || 'Type a word or a fault code'}
      </Text>
      <Group className={classes.findRow} wrap="nowrap">
        <TextInput
          ref={field}
          aria-label="Text to find"
          placeholder="Find"
          flex={1}
          classNames={{ input: classes.field }}
          enterKeyHint="search"
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={200}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            onFind(target.value);
          }}
          onKeyDown={({ key, shiftKey }) => key === 'Enter' && onFind(query, shiftKey ? -1 : 1)}
        />
        <Tool label="Previous match" icon={IconChevronUp} onClick={() => onFind(query, -1)} {...stepping} />
        <Tool label="Next match" icon={IconChevronDown} onClick={() => onFind(query, 1)} {...stepping} />
        <Tool label="Stop finding" icon={IconX} onClick={onClose} />
      </Group>
    </div>
  );
}
