import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { ErrorNote } from '../states.tsx';
import { ClashChoice } from './clash-choice.tsx';
import type { FormStatus } from './office-form.ts';
import classes from './form.module.css';

/** Why a save failed or clashed. Each failure takes the focus to the first field at fault, or else here. */
export function FailureNote({ form: { failure, clashes = [] } }: { form: FormStatus }): ReactNode {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const atFault = note.current?.closest('form')?.querySelector<HTMLElement>('[aria-invalid=true]');
    (atFault ?? note.current)?.focus();
  }, [failure?.attempt]);
  return (
    failure && (
      <div ref={note} tabIndex={-1} className={classes.note}>
        {clashes.length > 0 ? <ClashChoice clashes={clashes} /> : <ErrorNote>{failure.message}</ErrorNote>}
      </div>
    )
  );
}
