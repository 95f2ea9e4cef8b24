import type { TestFirm } from '../open-firm.ts';
import type { Row } from '../permission-row.ts';

function twoAt(list: string) {
  return async ({ firm }: { firm: TestFirm }) => {
    const add = async () => (await firm.admin.create(list, { lastName: 'Bell', name: 'Aire Lettings' })).id;
    return { url: `${list}/${await add()}/merge`, body: { into: await add() } };
  };
}

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = ['/api/customer', '/api/accounts'].flatMap((list): Row[] => [
  [`POST ${list}/:id/merge`, [401, 403, 403, 403, 200], twoAt(list)],
  [
    `GET ${list}/:id/merge`,
    [401, 403, 403, 403, 200],
    async (world) => {
      const { url, body } = await twoAt(list)(world);
      return { url: `${url}?into=${body.into}` };
    },
  ],
]);
