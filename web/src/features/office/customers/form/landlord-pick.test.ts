import { expect, test } from 'vitest';
import { afterPick } from './landlord-pick.ts';

const NOBODY = { landlordName: '', landlordAddress: '', landlordPhone: '', landlordEmail: '' };
const NORTHGATE = { ...NOBODY, landlordName: 'Northgate Lettings', landlordAddress: '9 Park Square' };
const AIRE = { ...NOBODY, landlordName: 'Aire Lettings', landlordEmail: 'aire@example.com' };

test('picking a landlord who has no email keeps the one that was typed', () => {
  const shown = { ...NOBODY, landlordName: 'north', landlordEmail: 'lets@example.com' };
  expect(afterPick(NORTHGATE, shown, NOBODY)).toEqual({ ...NORTHGATE, landlordEmail: 'lets@example.com' });
});

test("the last landlord's email is not handed on to the next, and stays if they are picked again", () => {
  expect(afterPick(NORTHGATE, { ...AIRE, landlordName: 'north' }, AIRE)).toEqual(NORTHGATE);
  expect(afterPick({ ...AIRE, landlordEmail: '' }, AIRE, AIRE)).toEqual(AIRE);
});
