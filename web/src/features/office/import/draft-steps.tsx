import { Button, Group, ThemeIcon, Title } from '@mantine/core';
import type { ImportDraft, ImportState } from '@pilotlight/sync-protocol/wire/import';
import { IconAlertTriangle, IconCheck, IconFileSpreadsheet } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { runImport, saveMapping } from '../../../data/import.ts';
import { useAction } from '../../../ui/action.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { ColumnMapping } from './column-mapping.tsx';
import { DatesOffer } from './dates-offer.tsx';
import { ImportProgress } from './import-progress.tsx';
import { KINDS } from './kinds.ts';
import { Outcome } from './outcome.tsx';
import { ProblemList } from './row-lists.tsx';
import classes from './import.module.css';

interface DraftStepsProps {
  draft: ImportDraft;
  /** Moves the keyboard to each step's heading. Not wanted when Settings merely opens on an earlier upload. */
  followed: boolean;
  refresh: () => Promise<unknown>;
  onClose: () => void;
}

function headingOf(state: ImportState, fileName: string): string {
  if (state.step === 'running') return `${state.dryRun ? 'Checking' : 'Importing'} ${fileName}`;
  if (state.step === 'mapping') return `Match the columns of ${fileName}`;
  if (state.step === 'imported') return `Imported ${fileName}`;
  if (state.step === 'refused') return `Could not import ${fileName}`;
  const { created, updated, skipped, doubt } = state.result;
  if (doubt) return `${fileName} may be the wrong kind of file`;
  if (skipped) return `Some rows of ${fileName} have problems`;
  return created + updated > 0 ? `Ready to import ${fileName}` : `Nothing new in ${fileName}`;
}

function StepIcon({ state }: { state: ImportState }): ReactNode {
  const isWrong =
    state.step === 'refused' || (state.step === 'checked' && (state.result.skipped || state.result.doubt));
  const plain = isWrong
    ? { color: 'orange', Icon: IconAlertTriangle }
    : { color: 'pilot', Icon: IconFileSpreadsheet };
  const { color, Icon } = state.step === 'imported' ? { color: 'green', Icon: IconCheck } : plain;
  return (
    <ThemeIcon variant="light" color={color} size={32} radius="xl">
      <Icon size={18} />
    </ThemeIcon>
  );
}

export function DraftSteps({ draft, followed, refresh, onClose }: DraftStepsProps): ReactNode {
  const { id, state, fileName } = draft;
  const kind = KINDS[draft.kind];
  const [mapping, setMapping] = useState(draft.mapping);
  const heading = useRef<HTMLHeadingElement>(null);
  const follows = useRef(followed);
  useEffect(() => {
    if (follows.current) heading.current?.focus();
  }, [state.step]);

  const action = useAction(async (act: () => Promise<void>) => {
    follows.current = true;
    await act();
    await refresh();
  });
  const check = async (): Promise<void> => {
    await saveMapping(id, mapping);
    await runImport(id, { dryRun: true, skipBadRows: true });
  };
  const button = (label: string, act: () => Promise<void>, variant = 'filled'): ReactNode => (
    <Button variant={variant} loading={action.busy} onClick={() => action.run(act)}>
      {label}
    </Button>
  );

  const checked = state.step === 'checked' ? state.result : undefined;
  const changes = checked ? checked.created + checked.updated : 0;
  const skipBadRows = Boolean(checked?.skipped);
  const importLabel = `Import ${counted(changes, kind.one)}${checked?.doubt ? ' anyway' : ''}`;
  const goOnLabel = skipBadRows && !checked?.doubt ? 'Go on without those rows' : importLabel;
  const isSaving = state.step === 'running' && !state.dryRun;
  const isEnded =
    state.step === 'imported' ||
    state.step === 'refused' ||
    skipBadRows ||
    checked?.doubt ||
    (checked && changes === 0);
  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <StepIcon state={state} />
        <Title order={3} ref={heading} tabIndex={-1} className={`typed ${classes.heading}`}>
          {headingOf(state, fileName)}
        </Title>
      </Group>
      {state.step === 'mapping' && <ColumnMapping draft={draft} mapping={mapping} onChange={setMapping} />}
      {state.step === 'running' && <ImportProgress {...state} />}
      {'result' in state && <Outcome result={state.result} done={state.step === 'imported'} />}
      {state.step === 'imported' && <DatesOffer />}
      {state.step === 'refused' && (
        <>
          <ErrorNote>{state.refusal.detail}</ErrorNote>
          <ProblemList {...state.refusal} />
        </>
      )}
      <ErrorNote>{action.error}</ErrorNote>
      <div className={classes.actions}>
        {state.step === 'mapping' && button('Check the file', check)}
        {changes > 0 &&
          button(goOnLabel, () => runImport(id, { dryRun: false, skipBadRows }), checked?.doubt && 'default')}
        {state.step === 'refused' && button('Check again', check, 'default')}
        {(checked ?? state.step === 'refused') &&
          button('Change the columns', () => saveMapping(id, mapping), 'default')}
        {state.step === 'imported' && (
          <Button component={Link} to={kind.page}>
            See the {kind.label.toLowerCase()}
          </Button>
        )}
        {!isSaving && (
          <Button variant="default" onClick={onClose} disabled={action.busy}>
            {isEnded ? 'Choose another file' : 'Cancel'}
          </Button>
        )}
      </div>
    </>
  );
}
