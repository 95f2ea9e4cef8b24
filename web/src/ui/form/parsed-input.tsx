import { TextInput } from '@mantine/core';
import type { TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode, RefObject, SyntheticEvent } from 'react';
import { afterPress } from './press.ts';

export interface ValueInputProps<Value> extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  value: Value;
  onChange: (value: Value) => void;
}

export interface Parsing<Value> {
  /** Undefined for text that cannot be read. */
  read: (text: string) => Value | undefined;
  show: (value: Value) => string;
  /** What to say of text that cannot be read. */
  advice: string;
  /** Text that may be only the start of something longer is passed on at Enter, or on leaving the field. */
  isWhole?: (text: string) => boolean;
}

export type ParsedInputProps<Value> = ValueInputProps<Value> & Parsing<Value>;

interface ParsedText {
  element: RefObject<HTMLInputElement | null>;
  text: string;
  /** The advice, once text that cannot be read has been left. */
  fault: string | undefined;
  type: (text: string) => void;
  finish: () => void;
}

export function useParsedText<Value>(
  value: Value,
  onChange: (value: Value) => void,
  { read, show, advice, isWhole }: Parsing<Value>,
): ParsedText {
  const element = useRef<HTMLInputElement>(null);
  const [typing, setTyping] = useState<{ text: string; value: Value; finished?: boolean } | null>(null);
  // A value that was set from outside takes the place of the text.
  if (typing && typing.value !== value) setTyping(null);

  const unreadable = typing !== null && read(typing.text.trim()) === undefined;
  useEffect(() => element.current?.setCustomValidity(unreadable ? advice : ''), [unreadable, advice]);

  const type = (text: string): void => {
    const parsed = isWhole?.(text.trim()) === false ? undefined : read(text.trim());
    setTyping({ text, value: parsed === undefined ? value : parsed });
    if (parsed !== undefined && parsed !== value) onChange(parsed);
  };
  const finish = (): void => {
    if (!typing) return;
    const parsed = read(typing.text.trim());
    setTyping(parsed === undefined ? { ...typing, finished: true } : null);
    if (parsed !== undefined && parsed !== value) onChange(parsed);
  };
  const fault = unreadable && typing.finished ? advice : undefined;
  return { element, text: typing?.text ?? show(value), fault, type, finish };
}

/** A text box for a value. Text that cannot be read stays as typed, says why, and stops its form from saving. */
export function ParsedInput<Value>(props: ParsedInputProps<Value>): ReactNode {
  const { value, onChange, read, show, advice, isWhole, error, onBlur, onKeyDown, ...input } = props;
  const parsing = { read, show, advice, isWhole };
  const { element, text, fault, type, finish } = useParsedText(value, onChange, parsing);
  return (
    <TextInput
      autoComplete="off"
      {...input}
      ref={element}
      value={text}
      error={fault ?? error}
      onChange={(event) => type(event.currentTarget.value)}
      onBlur={(event) => {
        afterPress(finish);
        onBlur?.(event);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter') finish();
        onKeyDown?.(event);
      }}
    />
  );
}

export function unreadableInputIn(form: HTMLElement | null): HTMLInputElement | undefined {
  return [...(form?.querySelectorAll('input') ?? [])].find((input) => input.validity.customError);
}

/** For a form's `onSubmit`. Text that cannot be read takes the focus, and nothing is sent. */
export function submitIfReadable(event: SyntheticEvent<HTMLFormElement>, submit: () => void): void {
  event.preventDefault();
  event.stopPropagation();
  const unreadable = unreadableInputIn(event.currentTarget);
  if (unreadable) unreadable.focus();
  else submit();
}
