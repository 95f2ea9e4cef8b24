import { fieldsOf } from '@pilotlight/sync-protocol/records/described';
import * as z from 'zod';

/** A field's name or, in a list of lines, a path such as `lines.0.quantity`. Mantine's own type takes any text. */
export type Path<Values> = {
  [Name in keyof Values & string]: Values[Name] extends (infer Line extends object)[]
    ? Name | `${Name}.${number}.${keyof Line & string}`
    : Name;
}[keyof Values & string];

export type ValueAt<Values, At> = At extends `${infer List}.${number}.${infer Name}`
  ? Values[List & keyof Values] extends (infer Line)[]
    ? Line[Name & keyof Line]
    : never
  : Values[At & keyof Values];

/** The path and label of every field, with those of each line that `values` holds. */
export function labelledPaths(record: z.ZodObject, values: object, prefix = ''): [string, string][] {
  return fieldsOf(record).flatMap(({ name, label, schema }): [string, string][] => {
    const line = schema instanceof z.ZodArray ? schema.element : null;
    if (!(line instanceof z.ZodObject)) return [[prefix + name, label]];
    const lines = values[name as keyof object] as object[];
    const inner = lines.flatMap((each, index) => labelledPaths(line, each, `${prefix}${name}.${index}.`));
    return [[prefix + name, label], ...inner];
  });
}

/** "Line 2, quantity" for a field of a line, whose own label does not say which. */
export function labelInFull(path: string, label: string): string {
  const at = /\.(\d+)\./.exec(path)?.[1];
  return at ? `Line ${Number(at) + 1}, ${label.toLowerCase().replace('vat', 'VAT')}` : label;
}
