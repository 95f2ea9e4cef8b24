import * as z from 'zod';

/** A JSON Schema. */
export type Schema = Record<string, any>;

/** Leaves out labels, descriptions and whatever else a registry says of a schema. */
export function structureOf(schema: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema: _dialect, ...structure } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    metadata: z.registry(),
    // zod words the pattern behind a format as it likes.
    override({ jsonSchema }) {
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  return structure;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** The schema of some real values: the types found at each place, and the fields that none of them lacks. */
export function shapeOf(values: any[]): Schema {
  const anyOf = [...Map.groupBy(values, typeOf)].map(([type, alike]): Schema => {
    if (type === 'array') return { type, items: shapeOf(alike.flat()) };
    if (type !== 'object') return { type };
    const names = [...new Set(alike.flatMap((value) => Object.keys(value)))];
    const found = (name: string) => alike.filter((value) => name in value).map((value) => value[name]);
    return {
      type,
      properties: Object.fromEntries(names.map((name) => [name, shapeOf(found(name))])),
      required: names.filter((name) => found(name).length === alike.length),
    };
  });
  return { anyOf };
}

/** Each thing that a schema can be: a union's members, an enum's values, or else the schema itself. */
export function choicesIn(schema: Schema): Schema[] {
  const unread = ['$ref', 'allOf', 'not'].find((keyword) => keyword in schema);
  if (unread) throw new Error(`The comparison cannot read ${unread}, so it would miss a change behind it.`);
  const members: Schema[] | undefined = schema.anyOf ?? schema.oneOf;
  if (members) return members.flatMap(choicesIn);
  if (schema.enum) return schema.enum.map((value: unknown) => ({ type: typeOf(value), const: value }));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

/** The one value that a choice has or, for an object such as `{ kind: 'job-sheet' }`, that tells it apart. */
export function tagOf(choice: Schema): unknown {
  if ('const' in choice) return choice.const;
  const fields = Object.values<Schema>(choice.properties ?? {}).map(choicesIn);
  return fields.find((values) => values.length === 1 && typeof values[0]!.const === 'string')?.[0]!.const;
}

/** The schemas directly inside a choice, by the step that leads to each: `.name`, `[]`, `[0]` or `.*`. */
export function partsOf({ properties = {}, prefixItems = [], items, additionalProperties }: Schema) {
  const parts: [string, Schema | boolean | undefined][] = [
    ...Object.keys(properties).map((name): [string, Schema] => [`.${name}`, properties[name]]),
    ...prefixItems.map((item: Schema, index: number) => [`[${index}]`, item]),
    ['[]', items],
    ['.*', additionalProperties],
  ];
  return new Map(parts.filter((part): part is [string, Schema] => typeof part[1] === 'object'));
}

/** Every place inside a schema, such as `.visits[].status`. */
export function placesIn(schema: Schema): string[] {
  return choicesIn(schema)
    .flatMap((choice) => [...partsOf(choice)])
    .flatMap(([step, part]) => [step, ...placesIn(part).map((place) => step + place)]);
}
