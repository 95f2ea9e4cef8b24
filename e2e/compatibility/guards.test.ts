import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import type { Person } from '../../api/test/open-firm.ts';
import { commandFaults, describeCommands } from './commands.ts';
import { headingFaults } from './headings.ts';
import { leakFaults } from './packs.ts';
import { restFaults } from './rest.ts';
import { settingFaults } from './settings.ts';
import { unexcused, withholdingFaults } from './withheld.ts';

// Each guard is shown a small change, so that it is known to be able to fail.

describe('REST', () => {
  const json = (properties: object) => ({
    content: { 'application/json': { schema: { type: 'object', properties } } },
  });
  const text = { type: 'string' };
  const id = { in: 'path', name: 'id', required: true, schema: text };
  const quick = { in: 'query', name: 'quick', schema: text };
  const documentOf = (changes: object = {}, url = '/a/{id}') => {
    const route = {
      parameters: [id, quick],
      requestBody: json({ text }),
      responses: { 200: json({ text }) },
    };
    return { paths: { [url]: { put: { 'x-access': 'staff', ...route, ...changes } } } };
  };

  test.each([
    ['parameters.query.quick: has gone', { parameters: [id] }],
    ['parameters.query.quick: is now required', { parameters: [id, { ...quick, required: true }] }],
    ['body.text: has gone', { requestBody: json({}) }],
    ['body: is no longer application/json', { requestBody: undefined }],
    ['200.text: has gone', { responses: { 200: json({}) } }],
    ['200: has gone', { responses: { 204: {} } }],
  ])('reports that %s', (fault, changes) => {
    expect(restFaults(documentOf(), documentOf(changes))).toEqual([`PUT /a/{} ${fault}`]);
  });

  test('reports a route that has gone, or that fewer people may call', () => {
    expect(restFaults(documentOf(), documentOf({}, '/b/{id}'))).toEqual(['PUT /a/{}: has gone']);
    expect(restFaults(documentOf(), documentOf({ 'x-access': 'admin' }))).toEqual([
      'PUT /a/{}: is now for admin only',
    ]);
  });

  test("allows additions, and a new name for a path's parameter", () => {
    const parameters = [{ ...id, name: 'key' }, quick, { ...quick, name: 'more' }];
    const today = documentOf({ parameters, responses: { 200: json({ text, more: text }) } }, '/a/{key}');
    expect(restFaults(documentOf(), { paths: { ...today.paths, ...documentOf({}, '/b').paths } })).toEqual(
      [],
    );
  });
});

test('a command may gain a flag, but not lose or tighten one, or need another argument', () => {
  const described = (add: (command: Command) => Command) => describeCommands(add(new Command('save')));
  const keep = (command: Command) => command.option('--keep <count>');
  const faultsOf = (add: typeof keep) => commandFaults(described(keep), described(add));
  expect(faultsOf((command) => keep(command).option('--quick'))).toEqual([]);
  expect(faultsOf((command) => command)).toEqual(['save --keep: has gone']);
  expect(faultsOf((command) => command.option('--keep'))).toEqual([
    'save --keep: no longer takes any string',
  ]);
  expect(faultsOf((command) => keep(command).argument('<dir>'))).toEqual([
    'save argument 1: is now required',
  ]);
  expect(faultsOf((command) => keep(command).name('store'))).toEqual(['save: has gone']);
});

test('a setting may not go, change its default or refuse a value', () => {
  expect(
    settingFaults([
      { name: 'COLOUR', env: {}, value: 'blue' },
      { name: 'PORT', env: {}, value: 80 },
      { name: 'PORT', env: { PORT: '0' }, value: 0 },
      { name: 'PORT', env: { PORT: '81' }, value: 81 },
    ]),
  ).toEqual([
    'COLOUR: has gone',
    'PORT default: was 80, and is now 8080',
    expect.stringMatching(/^PORT=0: is now refused/),
  ]);
});

test('a new heading may come after the released ones, and nowhere else', () => {
  const faultsOf = (...file: string[]) => headingFaults({ file: ['ID', 'Name'] }, { file });
  expect(faultsOf('ID', 'Name', 'Age')).toEqual([]);
  expect(faultsOf('ID', 'Age', 'Name')).toEqual(['file column 2: was "Name", and is now "Age"']);
  expect(faultsOf('ID')).toEqual(['file column 2: was "Name", and is now missing']);
});

test('an engineer may be sent a new field, but not one that was for the office', () => {
  const parts = (part: object) => [{ key: 'parts', data: [part] }];
  const released = { office: parts({ id: 1, price: 2 }), field: parts({ id: 1 }) };
  expect(leakFaults(released, { ...released, field: parts({ id: 1, shelf: 3 }) })).toEqual([]);
  expect(leakFaults(released, { ...released, field: released.office })).toEqual([
    'packs.field.parts[].price: was for the office alone',
  ]);
});

describe('a value that is said to be withheld', () => {
  const entry = { value: 'Shed', from: ['0.1.0'], pulled: ['customerSchema.title'] };
  const make = async (user: Person) => (await user.put('/api/customer/2', { title: 'Shed' })).body;

  test('excuses that value in its own places, and nothing else', () => {
    const own = 'customerSchema.title: may now be "Shed"';
    const others = [
      'customerSchema.title: may now be "Barn"',
      'customerSchema.title: may now be any string',
      'customerSchema.email: may now be "Shed"',
    ];
    expect(unexcused([own, ...others], [{ ...entry, make }], 'pulled')).toEqual(others);
    expect(unexcused([own], [{ ...entry, make }], 'routes')).toEqual([own]);
  });

  test('fails if a pull or a route sends it', async () => {
    const routes = { customer: (user: Person) => user.get('/api/customer/2') };
    expect(await withholdingFaults({ ...entry, make, routes }, '0.1.0')).toEqual([
      'customer: sends it',
      'the old pull is sent it',
    ]);
  });

  test('fails if it was never there to be sent', async () => {
    expect(await withholdingFaults({ ...entry, make: async () => 'Shed' }, '0.1.0')).toEqual([
      "today's app is not sent it either, so this shows nothing",
    ]);
  });
});
