/**
 * The fields that were whole numbers in a release, and are sent to it as fractions all the same.
 * The 0.1.0 app checks neither its packs nor these replies, shows a figure as it comes, and sends back only what was
 * changed. A rounded one would be false, and an engineer could sign it on a job sheet.
 */
const FRACTIONS: Record<string, RegExp> = {
  '0.1.0':
    /^(?:part(?:Use|Order)?Schema|\w+ \/api\/(?:inventory|partUses|partOrders|followUp)\b.*)\.(?:stock|reorderLevel|quantity)$/,
};

/** Leaves out the faults that say only that one of those fields may be a fraction. */
export function besidesFractions(faults: string[], release: string): string[] {
  return faults.filter((fault) => {
    const [place = '', change] = fault.split(': ');
    return !(change === 'may now be any number' && FRACTIONS[release]?.test(place));
  });
}
