import { DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import { joinPieces } from '@pilotlight/sync-protocol/wire/pieces';
import { expect, test } from 'vitest';
import { commissioningRecord, gasSafetyRecord, serviceRecord } from '../../test/documents.ts';
import { letHome } from '../../test/let-home.ts';
import { startPieceMemory } from './pieces/memory.ts';

const IN_PIECES = { pageBytes: 1_000_000 };
const EVERY_PACK_IS_LONG = { wholePieces: 1, mostUnits: 2, mostPageBytes: 1_000_000 };

test.each([
  ['a short pack', undefined, {}, false],
  ['a long pack that is taken whole', EVERY_PACK_IS_LONG, {}, false],
  ['a pack in pieces', EVERY_PACK_IS_LONG, IN_PIECES, true],
])(
  '%s holds only the kinds of document that the app knows, and the rest once it updates',
  async (_, limits, request, isCut) => {
    const { store, erin, customer, issue } = await letHome();
    for (const record of [gasSafetyRecord(), serviceRecord(), commissioningRecord()]) await issue(record);
    startPieceMemory(store.db, limits);
    const key = `customer:${customer.uid}`;
    const held: Record<string, string> = {};
    const pieces = new Map<string, unknown>();
    async function pull(documentKinds?: readonly string[]) {
      const { packs } = (await erin.post('/api/sync/pull', { ...request, held, documentKinds })).body;
      for (const pack of packs) held[pack.key] = pack.version;
      const sent = packs.find((pack: any) => pack.key === key);
      for (const name of sent?.dropPieces ?? []) pieces.delete(name);
      for (const { name, data } of sent?.pieces ?? []) pieces.set(name, data);
      const data = sent?.pieces ? joinPieces(key, sent.data, [...pieces.values()]) : sent?.data;
      return {
        keys: packs.map((pack: any) => pack.key),
        kinds: data?.documents.map(({ kind }: any) => kind),
      };
    }

    expect((await pull()).kinds).toEqual(['gas-safety']);
    expect(pieces.size > 0).toBe(isCut);
    expect((await pull()).keys).toEqual([]);
    expect(await pull(DOCUMENT_KINDS)).toEqual({
      keys: [key],
      kinds: ['gas-safety', 'service-record', 'commissioning-record'],
    });
    expect((await pull([...DOCUMENT_KINDS, 'a kind from a later release'])).keys).toEqual([]);
    expect(await pull()).toEqual({ keys: [key], kinds: ['gas-safety'] });
  },
);
