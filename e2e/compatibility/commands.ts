import type { Argument, Command, Option } from 'commander';
import { acceptedFaults, eachReleased } from './compare.ts';
import type { Schema } from './schema.ts';

/** A flag's parser is code, so it is described by which of these it takes. */
const PROBES = [
  '',
  '0',
  '1',
  '2',
  '10',
  '100',
  '1000',
  '10000',
  '100000',
  '1000000',
  '10000000',
  '1.5',
  'text',
];

function takes({ parseArg }: Argument | Option, typed: string): boolean {
  try {
    parseArg?.(typed, undefined);
    return true;
  } catch {
    return false;
  }
}

function valuesOf(input: Argument | Option): Schema {
  const values = input.argChoices ?? (input.parseArg && PROBES.filter((typed) => takes(input, typed)));
  return { type: 'string', enum: values, default: input.defaultValue };
}

/** A command as the schema of a request, whose fields are its arguments by position and its flags. */
function describeCommand({ registeredArguments, options }: Command): Schema {
  const inputs = [
    ...registeredArguments.map((argument, index) => ({
      name: `argument ${index + 1}`,
      schema: valuesOf(argument),
      required: argument.required,
    })),
    ...options.flatMap((option) =>
      [option.long, option.short].filter(Boolean).map((name) => ({
        name,
        schema: option.required || option.optional ? valuesOf(option) : { type: 'boolean' },
        required: option.mandatory,
      })),
    ),
  ];
  return {
    type: 'object',
    properties: Object.fromEntries(inputs.map(({ name, schema }) => [name, schema])),
    required: inputs.filter(({ required }) => required).map(({ name }) => name),
  };
}

export function describeCommands(command: Command, before = ''): Record<string, Schema> {
  const names = [command.name(), ...command.aliases()].map((name) => before + name);
  const described = names.flatMap((name) => [
    { [name]: describeCommand(command) },
    ...command.commands.map((each) => describeCommands(each, `${name} `)),
  ]);
  // As it will be read from a file, where nothing is undefined.
  return JSON.parse(JSON.stringify(Object.assign({}, ...described)));
}

export function commandFaults(released: Record<string, Schema>, today: Record<string, Schema>): string[] {
  return eachReleased(released, today, (name, was, now) =>
    acceptedFaults(name, was, now).map((fault) => fault.replace(`${name}.`, `${name} `)),
  );
}
