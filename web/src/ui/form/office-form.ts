import { schemaResolver, useForm } from '@mantine/form';
import type { FormErrors, UseFormReturnType } from '@mantine/form';
import { blankOf, labelsOf } from '@pilotlight/sync-protocol/records/described';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import { isEqual, mapValues, pick, pickBy } from 'es-toolkit';
import { useLayoutEffect, useRef, useState } from 'react';
import type { ChangeEvent } from 'react';
import type * as z from 'zod';
import { messageOf } from '../notify.ts';
import { labelInFull, labelledPaths } from './paths.ts';
import type { Path, ValueAt } from './paths.ts';
import { addingOnce, changesBetween, problemOf } from './saving.ts';
import type { Adding } from './saving.ts';
import { showValue } from './show-value.ts';

/** A field that two people have changed. */
export interface Clash {
  label: string;
  yours: string;
  theirs: string;
  /** Null once the field holds something else again. */
  kept: 'yours' | 'theirs' | null;
  keep: (whose: 'yours' | 'theirs') => void;
}

/** What `Form` and its buttons need. */
export interface FormStatus extends Pick<UseFormReturnType<object>, 'submitting' | 'isDirty'> {
  /** Why the last save failed. It leaves out each field that has been put right since. */
  failure: { message: string; attempt: number } | null;
  clashes?: Clash[];
  submit: () => void;
  /** `submit`, giving whether it was saved. While a save is on its way, it waits for that one. */
  save: () => Promise<boolean>;
  /** Lets the form be left without a question, until it is next changed. */
  release: () => void;
  isReleased: () => boolean;
}

type Input<Value> = {
  label: string;
  error: string | undefined;
  onChange: (value: Value | ChangeEvent) => void;
};

/** Mantine's form, which holds the values, the errors and what has changed, and what the office adds to it. */
export interface OfficeForm<Values> extends Omit<UseFormReturnType<Values>, 'isDirty'>, FormStatus {
  /** Unlike `setValues`, it leaves the other fields' errors showing. */
  set: (changes: Partial<Values>) => void;
  /** `getInputProps`, typed, with the field's label. */
  field: <At extends Path<Values>>(path: At) => Input<ValueAt<Values, At>> & { value: ValueAt<Values, At> };
  flag: (path: Path<Values>) => Input<boolean> & { checked: boolean };
}

interface Options<Saved> {
  /** Labels each field, and checks it before anything is sent. */
  schema: z.ZodObject;
  /** The form stays busy until this has finished. */
  onSaved: (saved: Saved) => void | Promise<void>;
}

interface Steps<Values, Saved> extends Options<Saved> {
  /** What the form starts from. It may be live. */
  initial: Values;
  /** Whether to take in a different `initial` now. By default, only while nothing has been changed. */
  follows?: (form: UseFormReturnType<Values>) => boolean;
  /** The fields that a save sends, where that is not all. A fault in any other does not stop it. */
  sends?: (began: Values, values: Values) => Partial<Values>;
  save: (values: Values, form: UseFormReturnType<Values>) => Promise<Saved>;
}

function set<Values>(form: UseFormReturnType<Values>, changes: Partial<Values>): void {
  for (const [name, value] of Object.entries(changes)) form.setFieldValue(name, value as never);
}

/** Starts again from a newer record, keeping what has been changed since the form held `since`. */
function rebase<Values extends object>(form: UseFormReturnType<Values>, newer: Values, since: Values): void {
  const changes = changesBetween(since, form.getValues());
  form.setInitialValues(newer);
  form.reset();
  set(form, changes);
}

export function useOfficeForm<Values extends object, Saved>(steps: Steps<Values, Saved>): OfficeForm<Values> {
  const { schema, initial, follows = (form) => !form.isDirty(), sends, save, onSaved } = steps;
  const [failed, setFailed] = useState<{ attempt: number; otherwise: string } | null>(null);
  const saving = useRef<Promise<boolean>>(null);
  const released = useRef(false);
  const form: UseFormReturnType<Values> = useForm<Values>({
    initialValues: initial,
    validate(values: Values): FormErrors {
      const sent = sends?.(form.getInitialValues(), values) ?? values;
      const errors = schemaResolver(schema, { sync: true })(values);
      return pickBy(errors, (_, path) => path.replace(/\..*/, '') in sent);
    },
    onValuesChange: () => void (released.current &&= !form.isDirty()),
    enhanceGetInputProps: ({ field }) => ({ name: field, label: labels[field] }),
  });
  const labels = Object.fromEntries(labelledPaths(schema, form.values));
  useLayoutEffect(() => {
    const began = form.getInitialValues();
    if (!isEqual(initial, began) && follows(form)) rebase(form, initial, began);
  });

  const fail = (errors: FormErrors, otherwise = ''): false => {
    form.setErrors(errors);
    setFailed((last) => ({
      attempt: (last?.attempt ?? 0) + 1,
      otherwise: Object.keys(errors).length === 0 ? otherwise : '',
    }));
    return false;
  };
  const send = async (): Promise<boolean> => {
    const checked = form.validate();
    if (checked.hasErrors) return fail(checked.errors);
    form.setSubmitting(true);
    try {
      const saved = await save(form.getValues(), form);
      setFailed(null);
      released.current = true;
      await onSaved(saved);
      return true;
    } catch (error) {
      const said = problemOf(error)?.errors ?? {};
      const errors = mapValues(labels, (_, path) => said[String(path).split('.').map(restName).join('.')]);
      return fail(pickBy(errors, Boolean), messageOf(error));
    } finally {
      form.setSubmitting(false);
    }
  };
  const sendOnce = (): Promise<boolean> => (saving.current ??= send().finally(() => (saving.current = null)));

  const lines = Object.entries(form.errors).map(
    ([path, error]) => `${labelInFull(path, labels[path] ?? path)}: ${error as string}`,
  );
  const message = lines.join('\n') || failed?.otherwise;
  return {
    ...form,
    failure: failed && message ? { message, attempt: failed.attempt } : null,
    set: (changes) => set(form, changes),
    field: (path) => form.getInputProps(path, { withFocus: false }) as never,
    flag: (path) => form.getInputProps(path, { withFocus: false, type: 'checkbox' }) as never,
    submit: () => void sendOnce(),
    save: sendOnce,
    release: () => void (released.current = true),
    isReleased: () => released.current,
  };
}

/** A form that adds one record, however often it is sent. It starts from the schema's defaults, under `initial`. */
export function useAddForm<Values extends object, Saved>(
  options: Options<Saved> & Adding<Values, Saved> & { initial?: Partial<Values> },
): OfficeForm<Values> {
  const [addOnce] = useState(() => addingOnce<Values, Saved>(() => crypto.randomUUID()));
  const initial = { ...blankOf(options.schema), ...options.initial } as Values;
  return useOfficeForm({ ...options, initial, save: (values) => addOnce(values, options) });
}

interface EditOptions<Values> extends Options<Values> {
  /** The record as last loaded. It may be live. */
  record: Values;
  update: (changes: Partial<Values> & { version: number }, values: Values) => Promise<Values>;
  /** Reads the record that a clash carries, such as `(reply) => customerRest.read(reply)`. */
  read: (reply: unknown) => Values;
  /** A field that is sent even if it was left as shown, as in a count of stock. */
  confirms?: keyof Values;
  /** Words a value in a clash, where dates, pounds and flags are not enough. */
  show?: (name: keyof Values, values: Values) => string | undefined;
}

/** A form that sends only what was changed, with the version that it began from. A list of lines is one field. */
export function useEditForm<Values extends { version: number }>(
  options: EditOptions<Values>,
): OfficeForm<Values> {
  type Name = keyof Values & string;
  const { schema, record, update, read, confirms, show } = options;
  const sends = (began: Values, values: Values): Partial<Values> => ({
    ...(confirms && pick(values, [confirms])),
    ...changesBetween(began, values),
  });
  const [clash, setClash] = useState<{ names: Name[]; yours: Values; theirs: Values } | null>(null);
  const form = useOfficeForm({
    ...options,
    initial: record,
    // The server's answer can be ahead of the live record for a moment.
    follows: ({ isDirty, getInitialValues }) =>
      !confirms && !isDirty() && record.version >= getInitialValues().version,
    sends,
    async save(yours, held) {
      const began = held.getInitialValues();
      const changes = sends(began, yours);
      setClash(null);
      try {
        const saved = await update({ ...changes, version: began.version }, yours);
        rebase(held, saved, yours);
        return saved;
      } catch (error) {
        const { code, fields, current }: Record<string, unknown> = problemOf(error) ?? {};
        if (code === 'stale' && Array.isArray(fields) && current) {
          const theirs = read(current);
          const names = Object.keys(changes).filter((name): name is Name => fields.includes(restName(name)));
          setClash({ names, yours, theirs });
          rebase(held, theirs, began);
        }
        throw error;
      }
    },
  });

  const clashes = clash?.names.map((name): Clash => ({
    label: labelsOf(schema)[name] ?? name,
    yours: show?.(name, clash.yours) ?? showValue(name, clash.yours[name]),
    theirs: show?.(name, clash.theirs) ?? showValue(name, clash.theirs[name]),
    kept:
      (['yours', 'theirs'] as const).find((whose) => isEqual(clash[whose][name], form.values[name])) ?? null,
    keep: (whose) => form.setFieldValue(name, clash[whose][name] as never),
  }));
  return { ...form, clashes };
}
