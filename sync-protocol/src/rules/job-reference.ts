/** Crockford's base 32, which leaves out the letters that pass for 0, 1 and V. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The uid's last bits, which are random, five to a character and in groups of four. */
export function codeOf(uid: string, characters: number): string {
  const bits = BigInt(`0x${uid.replaceAll('-', '').slice((-characters * 5) / 4)}`);
  return bits
    .toString(32)
    .padStart(characters, '0')
    .replace(/./g, (digit) => ALPHABET.charAt(Number.parseInt(digit, 32)))
    .replace(/.{4}/g, '-$&');
}

/** Such as CO-7K3M-9QXA. It stands for a call-out's number until the server has given it one. */
export function jobReference(jobUid: string): string {
  return `CO${codeOf(jobUid, 8)}`;
}
