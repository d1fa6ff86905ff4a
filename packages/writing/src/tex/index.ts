export { type Compilation, type Compiled, compileTex } from './compile.ts';
export { checkTex, findTex } from './installation.ts';
