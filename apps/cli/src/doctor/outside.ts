import { uniqBy } from 'es-toolkit';
import type { Config } from '#config';
import { type ConnectionTrial, EMBEDDING_STAGE } from '#contract';
import type { Db } from '#db';
import { describeError } from '#engine';
import { sourceTrials } from '#literature';
import { listProviders, showRoutes, testConnection } from '#models';
import { fail, type Finding, ok, warn } from './finding.ts';

const SOURCE_PATIENCE_MS = 30_000;
const IN_ADMIN = 'under Admin, Models';

/** Greets each model that a route names, which costs a few tokens. */
export async function checkModels(config: Config, db: Db): Promise<Finding[]> {
  const { routes } = await showRoutes(db, config, []);
  const { name, embedding_name } = config.model;
  const named: { provider_id: string | null; provider_name?: string; model?: string; stage?: string }[] = [
    ...routes,
    { provider_id: null, model: name },
    { provider_id: null, model: embedding_name, stage: EMBEDDING_STAGE },
  ];
  const trials = named.flatMap(({ model, stage, ...provider }) =>
    model ? { ...provider, model, kind: stage === EMBEDDING_STAGE ? ('embedding' as const) : ('chat' as const) } : [],
  );

  async function greet({ provider_name, ...trial }: ConnectionTrial & { provider_name?: string }): Promise<Finding> {
    const { ok: answers, message } = await testConnection(db, config, trial);
    const line = `${provider_name ?? 'Environment'}: ${message}`;
    const settings = provider_name
      ? `the provider ${IN_ADMIN}`
      : "OPENAI_BASE_URL, OPENAI_API_KEY and the model's name";
    return answers ? ok('Models', line) : fail('Models', line, `Check ${settings}.`);
  }
  const findings = await Promise.all(
    uniqBy(trials, ({ provider_id, model, kind }) => `${provider_id} ${kind} ${model}`).map(greet),
  );

  for (const provider of (await listProviders(db, config)).items.filter(({ key }) => key === 'unreadable')) {
    const fix = `Put the earlier ASTROLABE_SECRET back, or enter the key again ${IN_ADMIN}.`;
    findings.push(fail('Models', `${provider.name}: its key was stored under another secret.`, fix));
  }
  if (!trials.some(({ kind }) => kind === 'chat')) {
    const fix = `Add one ${IN_ADMIN}, or set OPENAI_BASE_URL, OPENAI_API_KEY and ASTROLABE_MODEL.`;
    findings.push(warn('Models', 'No chat model is set, so nothing is scored or written.', fix));
  }
  return findings;
}

export function checkSources(config: Config, db: Db): Promise<Finding[]> {
  const findings = sourceTrials({ db, config }).map(async ({ name, variable, is_essential, run }) => {
    const signal = AbortSignal.timeout(SOURCE_PATIENCE_MS);
    try {
      await run({ attempts: 1, signal });
      return ok('Sources', `${name} answers.`);
    } catch (error) {
      const reason = signal.aborted
        ? `${name} gave no answer in ${SOURCE_PATIENCE_MS / 1000} s.`
        : describeError(error);
      return (is_essential ? fail : warn)('Sources', reason, `If it goes on, check ${variable} and HTTPS_PROXY.`);
    }
  });
  return Promise.all(findings);
}
