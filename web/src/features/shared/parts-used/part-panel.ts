/** The address parameter that says which form is open: `used` or `order`. */
export const PART_PANEL = 'part';
