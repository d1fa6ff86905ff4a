export * from './built-in.ts';
export * from './catalog.ts';
export { createSkill, deleteSkill, editSkill } from './edit.ts';
export * from './enable.ts';
export { listSkills, listVersions, showSkill } from './read.ts';
export * from './run.ts';
export { personaInWords } from './persona.ts';
