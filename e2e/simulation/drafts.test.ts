import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { openDevice } from '../../web/src/offline/device.ts';
import { openDraft } from '../../web/src/offline/draft-session.ts';
import { saveWork } from '../../web/src/offline/save.ts';
import { label } from '../support/engineer-device.ts';

interface Form {
  text: string;
  place: string;
  photos: string[];
}

/** A phone with no signal. A form here hears of another's changes only when the test refreshes it. */
function phone() {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const tab = () =>
    openDevice({
      owner: { issuer: 'https://issuer.test', subject: 'erin' },
      name: 'Test phone',
      clock: () => 0,
      storage,
      token: async () => null,
      fetch: () => Promise.reject(new TypeError('No signal')),
    });
  const { outbox } = tab();

  async function openForm() {
    const device = tab();
    const screen = { value: { text: '', place: '', photos: [] } as Form, warnings: 0 };
    const session = openDraft<Form>(device, {
      key: 'form',
      initial: screen.value,
      toDraft: (value) => ({
        key: 'form',
        title: 'Comment',
        label,
        path: '/',
        value,
        text: value.text,
        attachments: value.photos,
      }),
      show: (value) => (screen.value = value),
      onSetAside: () => screen.warnings++,
    });
    await session.refresh();
    return {
      ...session,
      device,
      screen,
      type: (change: Partial<Form>) => session.change((was) => ({ ...was, ...change })),
      pick: (sha256: string) =>
        session.change(
          (was) => ({ ...was, photos: [...was.photos, sha256] }),
          [{ sha256, bytes: new ArrayBuffer(1) }],
        ),
      send() {
        const args = {
          uid: crypto.randomUUID(),
          workReportUid: crypto.randomUUID(),
          text: screen.value.text,
        };
        return session.save((alongside) =>
          saveWork(device, [{ definition: addCommentOperation, label, args }], alongside),
        );
      },
    };
  }
  return {
    openForm,
    drafts: () => outbox.drafts.toArray(),
    bytes: () => outbox.attachments.toCollection().primaryKeys(),
    queued: async () => (await outbox.operations.toArray()).map(({ operation }: any) => operation.args.text),
  };
}

test("rule 7: two forms on one draft keep each other's fields and photos", async () => {
  const { openForm, drafts, bytes } = phone();
  const [one, two] = [await openForm(), await openForm()];
  await Promise.all([one.pick('a'), two.pick('b'), one.type({ text: 'Leak' }), two.type({ place: 'Loft' })]);
  await one.pick('c');
  await two.refresh();

  const [draft, ...others] = await drafts();
  expect(draft?.value).toEqual({
    text: 'Leak',
    place: 'Loft',
    photos: expect.arrayContaining(['a', 'b', 'c']),
  });
  expect([one.screen.value, two.screen.value]).toEqual([draft?.value, draft?.value]);
  expect([others, await bytes()]).toEqual([[], ['a', 'b', 'c']]);
});

test('rule 7: words that one tab types over, unseen, are kept as a draft of their own', async () => {
  const { openForm, drafts } = phone();
  const [one, two] = [await openForm(), await openForm()];
  await one.type({ text: 'Gas isolated', place: 'Loft' });
  await two.type({ text: 'Fan replaced' });
  expect(await drafts()).toMatchObject([
    { value: { text: 'Fan replaced', place: 'Loft' } },
    { title: 'Comment from another tab', text: 'Gas isolated' },
  ]);
  expect(two.screen.warnings).toBe(1);

  await one.refresh();
  await one.type({ text: 'Seen, and replaced' });
  expect([(await drafts()).length, one.screen.warnings]).toEqual([2, 0]);
});

test('rule 7: Save does not clear what another tab has added, but shows it and asks again', async () => {
  const { openForm, drafts, queued } = phone();
  const one = await openForm();
  await one.type({ text: 'Fan' });
  await (await openForm()).type({ text: 'Fan replaced' });
  await expect(one.send()).rejects.toThrow('another tab');
  await one.send();
  expect([await queued(), await drafts()]).toEqual([['Fan replaced'], []]);
});

test('rule 7: nor when that arrives between the tap and the save', async () => {
  const { openForm, queued } = phone();
  const one = await openForm();
  await one.type({ text: 'Fan' });
  await (await openForm()).type({ text: 'Fan replaced' });
  void one.refresh();
  await expect(one.send()).rejects.toThrow('another tab');
  expect([await queued(), one.screen.value.text]).toEqual([[], 'Fan replaced']);
});

test('rule 8: a draft that is saved in two tabs is queued once', async () => {
  const { openForm, queued } = phone();
  const one = await openForm();
  await one.type({ text: 'Fan replaced' });
  const two = await openForm();
  await one.send();
  await expect(two.send()).rejects.toThrow('another tab');
  await one.refresh();
  expect([await queued(), one.screen.value.text, two.screen.value.text]).toEqual([
    ['Fan replaced'],
    'Fan replaced',
    '',
  ]);
});

test('rule 7: a change that could not be stored goes with the next, bytes and all', async () => {
  const { openForm, drafts, bytes } = phone();
  const form = await openForm();
  const refuse = () => {
    throw new DOMException('No room', 'QuotaExceededError');
  };
  form.device.outbox.attachments.hook('creating', refuse);
  await expect(form.pick('a')).rejects.toThrow('No room');
  form.device.outbox.attachments.hook('creating').unsubscribe(refuse);
  await form.refresh();
  await form.type({ text: 'Leak' });
  expect([await drafts(), await bytes()]).toMatchObject([[{ text: 'Leak', attachments: ['a'] }], ['a']]);
});

test('bytes that a draft lets go leave the device', async () => {
  const { openForm, bytes } = phone();
  const form = await openForm();
  await Promise.all([form.pick('a'), form.pick('b')]);
  await form.type({ photos: ['b'] });
  expect(await bytes()).toEqual(['b']);
});
