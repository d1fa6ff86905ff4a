/** `{NAME}` in the text of a workflow's step. */
export const PLACEHOLDER = /\{([^{}\n]{1,200})\}/g;
