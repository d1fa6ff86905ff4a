import { generatedCorpus, playLibrarian, startProcessLab } from '#testkit';
import { type Finding, show } from '../findings.ts';
import { addWorkflow, MODEL_CALL, usualSeconds } from './work.ts';

/** A small task of three model calls, beside another person's build that has work for every model slot. */
export async function fair(): Promise<Finding> {
  await using lab = await startProcessLab();
  lab.sources.papers = generatedCorpus({ count: 5000 });
  playLibrarian(lab.model);
  lab.model.latency_ms = 1000;
  await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const other = await lab.addUser();
  const small = await addWorkflow(other, [MODEL_CALL, MODEL_CALL, MODEL_CALL]);
  const alone = await usualSeconds(other, small);

  const { api } = lab.admin;
  const definition = { statement: 'Retrieval-augmented generation', categories: ['cs'] };
  const library = await api('POST /libraries', { body: { name: 'Large', definition, monthly_budget: 1e9 } });
  const knobs = { max_papers: 5000, snowball_depth: 0 };
  await api('POST /libraries/:id/ingest/run', { params: library, body: { mode: 'bootstrap', knobs } });
  await lab.model.until((calls) => calls.length > 100);
  const beside = await usualSeconds(other, small);
  return {
    summary: `three calls of 1 s take ${show(beside)} s beside a 5,000-paper build that fills all ${lab.model.peak_concurrency} model slots, and ${show(alone)} s alone (target: at most 1.5 ×)`,
    holds: beside <= 1.5 * alone,
  };
}
