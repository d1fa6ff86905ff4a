import { advance, openGate } from '../core/advance.ts';
import { readCheckpoint } from '../store/checkpoints.ts';
import type { Drive } from './drive.ts';
import { act } from './helm.ts';
import { plan, replan } from './navigator.ts';
import { checkDoneCriteria, judge } from './sextant.ts';

const GATE_PAYLOAD_KEY = 'gate_payload';

/** Decides, commits, performs. One commit holds a step's outcome and the start of the next. */
export async function steer(drive: Drive): Promise<void> {
  const { state, kind, engine } = drive;
  const [inherited] = state.steps;
  if (state.run.crashes > 0) state.log('warning', 'Going on after its worker was interrupted.', inherited);
  if (inherited?.status === 'running') state.takeOver(inherited);
  for (;;) {
    const order = advance(state, kind);
    await drive.commit();
    if (order.to === 'rest') return;
    drive.beginWork();
    switch (order.to) {
      case 'act':
        await act(drive, order.step, order.step !== inherited && !order.step.state.diagnosis);
        break;
      case 'judge':
        await judge(drive, order.step);
        break;
      case 'open_gate':
        openGate(state, order.step, (await readCheckpoint<object>(engine.db, state.run.id, GATE_PAYLOAD_KEY)) ?? {});
        break;
      case 'plan':
        await plan(drive);
        break;
      case 'replan':
        await replan(drive);
        break;
      case 'review':
        await checkDoneCriteria(drive);
    }
    // The run has got somewhere.
    state.run.crashes = 0;
  }
}
