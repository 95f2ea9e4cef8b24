import { Button, Loader, Modal } from '@mantine/core';
import { useRef, useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { useFocusRestored } from '../focus.ts';
import { FailureNote } from './failure-note.tsx';
import { confirmLeaving, LeaveGuard } from './leave-guard.tsx';
import type { FormStatus } from './office-form.ts';
import { submitIfReadable, unreadableInputIn } from './parsed-input.tsx';
import classes from './form.module.css';

interface FormProps {
  /** From `useAddForm` or `useEditForm`. */
  form: FormStatus;
  /** The label of the button that saves. */
  submit: string;
  cancel?: string;
  onCancel?: () => void;
  /** Shows Delete. */
  onDelete?: () => void;
  /** Keeps the buttons in view, for a form that fills its page. */
  pinned?: boolean;
  /** Shown with the buttons, so that it is seen before they are pressed. */
  caution?: ReactNode;
  children: ReactNode;
}

/** The fields, then why a save failed or clashed, then the buttons. It asks before it is left unsaved. */
export function Form({
  form,
  submit,
  cancel = 'Cancel',
  onCancel,
  onDelete,
  pinned,
  caution,
  children,
}: FormProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const { submitting: busy } = form;

  const send = (event: SyntheticEvent<HTMLFormElement>): void => submitIfReadable(event, form.submit);
  const isUnsaved = (): boolean =>
    !form.isReleased() && (form.isDirty() || unreadableInputIn(element.current) !== undefined);

  return (
    <form ref={element} className={classes.form} noValidate autoComplete="off" onSubmit={send}>
      <LeaveGuard isUnsaved={isUnsaved} />
      {children}
      <FailureNote form={form} />
      <div className={classes.buttons} data-pinned={pinned || undefined}>
        {/* Never disabled, which would drop the keyboard's place. A second press does nothing. */}
        <Button
          type="submit"
          className={classes.submit}
          miw={96}
          aria-busy={busy}
          leftSection={busy && <Loader size={14} color="white" aria-hidden />}
        >
          {submit}
        </Button>
        {onCancel && (
          <Button variant="default" onClick={onCancel}>
            {cancel}
          </Button>
        )}
        {onDelete && (
          <Button variant="light" color="red" className={classes.delete} onClick={onDelete}>
            Delete
          </Button>
        )}
        {caution && <div className={classes.caution}>{caution}</div>}
      </div>
    </form>
  );
}

interface FormDialogProps extends Omit<FormProps, 'onCancel'> {
  title: string;
  /** In pixels, where the usual width is too little. */
  size?: number;
  /** Set while a question is open on top, so that Escape closes that alone. */
  covered?: boolean;
  onClose: () => void;
}

/** A form in a dialog, open for as long as it is rendered. Give the first field `data-autofocus`. */
export function FormDialog({ title, size, covered, onClose, ...props }: FormDialogProps): ReactNode {
  useFocusRestored();
  const [asking, setAsking] = useState(false);
  const close = async (): Promise<void> => {
    setAsking(true);
    const leave = !props.form.isDirty() || (await confirmLeaving());
    setAsking(false);
    if (!leave) return;
    props.form.release();
    onClose();
  };
  return (
    <Modal.Root opened centered size={size} onClose={() => void close()} closeOnEscape={!asking && !covered}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header component="div">
          <Modal.Title className="typed">{title}</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Form {...props} onCancel={() => void close()} />
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
