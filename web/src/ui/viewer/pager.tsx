import { Text, TextInput, VisuallyHidden } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Tool } from './tools.tsx';
import { pageFault } from './wording.ts';
import classes from './viewer.module.css';

interface PagerProps {
  page: number;
  pages: number;
  onPage: (page: number) => void;
  /** Called with nothing once the fault no longer applies. */
  onFault: (fault?: string) => void;
}

export function Pager({ page, pages, onPage, onFault }: PagerProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const jump = (): void => {
    setTyped(undefined);
    const number = typed?.trim();
    if (!number) return;
    const fault = pageFault(number, pages);
    onFault(fault);
    if (!fault) onPage(Number(number));
  };

  return (
    <>
      <Tool
        label="Previous page"
        icon={IconChevronLeft}
        variant="default"
        disabled={page === 1}
        onClick={() => onPage(page - 1)}
      />
      <TextInput
        aria-label={`Page number, 1 to ${pages}`}
        classNames={{ input: `${classes.field} ${classes.pageNumber}` }}
        inputMode="numeric"
        enterKeyHint="go"
        autoComplete="off"
        maxLength={6}
        // Empty while it has the focus, so that a number replaces the last with no deleting.
        value={typed ?? page}
        placeholder={String(page)}
        onFocus={() => setTyped('')}
        onChange={({ target }) => {
          setTyped(target.value);
          onFault();
        }}
        // The number pad of an iPhone has no Enter, only a Done that leaves the field.
        onBlur={jump}
        onKeyDown={({ key }) => {
          if (key !== 'Enter') return;
          jump();
          setTyped('');
        }}
      />
      <Text size="sm" aria-hidden>
        of {pages}
      </Text>
      <VisuallyHidden aria-live="polite">{`Page ${page} of ${pages}`}</VisuallyHidden>
      <Tool
        label="Next page"
        icon={IconChevronRight}
        variant="default"
        disabled={page === pages}
        onClick={() => onPage(page + 1)}
      />
    </>
  );
}
