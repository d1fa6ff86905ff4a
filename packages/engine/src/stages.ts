export const NAVIGATOR = 'navigator';
export const SEXTANT = 'sextant';
/** The stages in which the engine itself calls a model. */
export const ENGINE_STAGES = [NAVIGATOR, SEXTANT] as const;
