export { buildWeb as setup } from './bundle.ts';
