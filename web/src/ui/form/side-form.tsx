import { Stack } from '@mantine/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { ReactNode } from 'react';
import { FailureNote } from './failure-note.tsx';
import type { FormStatus } from './office-form.ts';
import { submitIfReadable, unreadableInputIn } from './parsed-input.tsx';

const sideForms = new Set<() => Promise<boolean>>();

/** Saves whatever has been filled in beside the page's main form. False if any could not be, and it says why. */
export async function saveSideForms(): Promise<boolean> {
  return (await Promise.all([...sideForms].map((save) => save()))).every(Boolean);
}

interface SideFormProps {
  form: FormStatus;
  /** Whether it holds anything to save. */
  filledIn: boolean;
  children: ReactNode;
}

/** A small form with its own button. People fill it in and press the page's button instead, so that saves it too. */
export function SideForm({ form, filledIn, children }: SideFormProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const saveWithPage = useEffectEvent(async () => {
    const unreadable = unreadableInputIn(element.current);
    unreadable?.focus();
    return !unreadable && (!filledIn || form.save());
  });
  useEffect(() => {
    const save = (): Promise<boolean> => saveWithPage();
    sideForms.add(save);
    return () => void sideForms.delete(save);
  }, []);
  return (
    <form
      ref={element}
      noValidate
      onSubmit={(event) => submitIfReadable(event, () => filledIn && form.submit())}
    >
      <Stack gap="sm">
        {children}
        <FailureNote form={form} />
      </Stack>
    </form>
  );
}
