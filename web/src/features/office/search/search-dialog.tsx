import { Button, Combobox, Kbd, Loader, Modal, Text, TextInput, VisuallyHidden } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useSearch } from '../../../data/search.ts';
import { useFocusRestored } from '../../../ui/focus.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { LoadFailure } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { resultsOf } from './results.ts';
import classes from './search.module.css';

const PAUSE_MS = 120;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Box {
  typed: string;
  chosen: number;
  /** Which of the chosen result's addresses has been asked for. */
  entered?: 'to' | 'book';
}

function focusAtOnce(input: HTMLInputElement | null): void {
  input?.focus();
}

export function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  useFocusRestored();
  const id = useId();
  const navigate = useNavigate();
  const narrow = useIsNarrow();
  const [{ typed, chosen, entered }, setBox] = useState<Box>({ typed: '', chosen: 0 });
  const text = typed.trim();
  const [asked] = useDebouncedValue(text, PAUSE_MS);
  const { data, error, isFetching, refetch } = useSearch(asked);
  const results = text && data && !error ? resultsOf(data) : [];
  const answered = data?.text === text;
  const index = Math.min(chosen, results.length - 1);

  const open = (to: string): void => {
    onClose();
    void navigate(to);
  };
  // What is on show may answer earlier text, so Enter waits for the answer to this.
  const result = results[index];
  const target = entered && answered && !isFetching ? (result?.[entered] ?? result?.to) : undefined;
  const openTarget = useEffectEvent(open);
  useEffect(() => {
    if (target) openTarget(target);
  }, [target]);
  const nothingToOpen = error ? asked === text : answered && !isFetching && results.length === 0;
  if (entered && nothingToOpen) setBox({ typed, chosen });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') setBox({ typed, chosen, entered: event.shiftKey ? 'book' : 'to' });
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    if (!answered || results.length === 0) return;
    const next = (index + step + results.length) % results.length;
    setBox({ typed, chosen: next });
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <Modal
      opened
      onClose={onClose}
      title="Search"
      size="lg"
      centered={false}
      yOffset={64}
      fullScreen={narrow}
      classNames={{ content: classes.dialog }}
    >
      <Combobox onOptionSubmit={open}>
        <TextInput
          // The dialog's own focusing comes a moment later, and would lose the first letters.
          ref={focusAtOnce}
          data-autofocus
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- this is an input
          role="combobox"
          aria-label="Search customers and jobs"
          aria-autocomplete="list"
          aria-expanded={results.length > 0}
          aria-controls={results.length > 0 ? id : undefined}
          aria-activedescendant={results.length > 0 ? `${id}-${index}` : undefined}
          autoComplete="off"
          enterKeyHint="go"
          size="md"
          leftSection={<IconSearch size={18} />}
          rightSection={text && !answered && !error && <Loader size="xs" />}
          value={typed}
          onChange={(event) => setBox({ typed: event.currentTarget.value, chosen: 0 })}
          onKeyDown={onKeyDown}
        />
        {results.length > 0 && (
          <Combobox.Options id={id} aria-label="Results" aria-busy={!answered} mt="xs">
            {results.map(({ to, icon: Picture, label, detail }, at) => (
              <Combobox.Option
                key={to}
                id={`${id}-${at}`}
                value={to}
                aria-selected={at === index}
                className={classes.result}
              >
                <Picture size={20} stroke={1.6} />
                <div>
                  <Text size="sm" fw={600} truncate>
                    {label}
                  </Text>
                  <Text size="xs" c="dimmed" lineClamp={2} className="typed">
                    {detail}
                  </Text>
                </div>
              </Combobox.Option>
            ))}
          </Combobox.Options>
        )}
      </Combobox>
      {result?.book && (
        <Button
          mt="xs"
          variant="light"
          fullWidth
          justify="space-between"
          aria-keyshortcuts="Shift+Enter"
          rightSection={
            !narrow && (
              <Kbd size="xs" aria-hidden>
                Shift Enter
              </Kbd>
            )
          }
          onClick={() => setBox({ typed, chosen, entered: 'book' })}
        >
          Book a job for {result.customer}
        </Button>
      )}
      <div className={classes.note}>
        <LoadFailure error={error} onRetry={refetch} />
        <output>
          {!text &&
            'Find a customer by name, phone, postcode, address, serial number or document number, a landlord or agent by name or phone, or a job or an invoice by its number.'}
          {answered &&
            !error &&
            results.length === 0 &&
            'Nothing matches. Check the spelling, or try fewer words.'}
          {answered && results.length > 0 && (
            <VisuallyHidden>{counted(results.length, 'result')}</VisuallyHidden>
          )}
        </output>
      </div>
    </Modal>
  );
}
