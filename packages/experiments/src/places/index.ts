export { bubblewrapFault, confined, type Confinement, isWithin, SYSTEM_PATH } from './bubblewrap.ts';
export { addHost, changeHost, confirmHostKey, findPlace, listHosts, listPlaces, removeHost } from './hosts.ts';
export { Places, places } from './places.ts';
export { changeSandbox, sandboxFault, sandboxSettings, showSandbox } from './sandbox.ts';
export * from './schedules.ts';
export * from './workspace.ts';
