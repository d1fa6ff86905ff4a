/** Faulty maths shows as its source, and no formula can cover the page. */
export const KATEX_OPTIONS = { strict: false, maxSize: 20, errorColor: 'currentColor' };
