import { METRIC_MARK } from '../jobs/output.ts';

export const PLAN = `Plan the smallest experiment that could answer the goal on this machine, within the budget. The machine's owner will read your plan before any code runs.
- Give one to five hypotheses that a measured result could refute.
- Give the conditions to compare. Exactly one is the baseline, which gets the same data, budget and care as the others.
- Name one primary metric, measured on data that is not trained on, and the condition whose value later rounds will try to improve. Rounds are chosen by it, so where there is a test set, make it a validation metric and have the test's reported beside it.
- Say which data is used, and how it is split. Use only the datasets that are listed, data that the code generates, or, if the machine has a network, public data that needs no login.
- One round runs every condition once. Estimate its GPUs and minutes, and the number of rounds. The best round is then run again once for each seed. Ask for a GPU only if the work needs one.`;

export const CODE_RULES = `You only write files. The lab installs requirements.txt with pip, tries \`bash run.sh --smoke\`, and later runs \`bash run.sh\`, each time in a fresh copy of the files. There is no root, no terminal and no input.
- requirements.txt may be empty. Leave out what the machine has installed, and install nothing from run.sh. Start programs with \`python\` or \`bash\`, and tools with \`python -m\`: only so do they see the new packages.
- run.sh begins with \`set -euo pipefail\`, runs every condition of the plan, and ends only when all have ended: what is still running then is killed. With --smoke it takes every code path, printing every metric, on a sliver of the data and in a minute or two.
- Report each measurement on standard output, as one string: print("${METRIC_MARK} " + json.dumps({"name": name, "condition": condition, "step": int(step), "value": float(value)}), flush=True). Use the plan's names exactly, and names like val_loss for other metrics. Print the primary metric for every condition, as training goes on and at its end. With several processes for one condition, only one prints.
- The last value printed for a name and condition is the result. So average folds or repeats yourself, give training and held-out values different names, and fail if training diverges. Print only what was measured: never a made-up, fixed or fallback value.
- Run one seed, and take all randomness from the environment variable ASTROLABE_SEED: the lab runs the other seeds. The run is killed after ASTROLABE_SECONDS. ASTROLABE_DATASETS has the datasets' paths as a JSON list; only read them. The run sees as many GPUs as the plan's estimate asks for; leave CUDA_VISIBLE_DEVICES as it is.
- Keep downloads in ../shared, which all runs share. Put nothing there that depends on the code, the seed or --smoke, or a later run would report an earlier one's work. Small files in outputs/ are kept for the researchers; keep at most one checkpoint for each condition. Draw no figures of the metrics: the lab does that.
- You will see only the end of the output, so print short progress lines, and no progress bars.
- Never tune on the test data, change how the metric is computed to raise it, or weaken the baseline.
Give new files whole. Change an existing one with edits, or give it whole.`;

export const FIRST_VERSION =
  'Write the code for the plan. Where the lab has given code of its own, build on it and change it no more than you must.';

export const REPAIR =
  'The code failed. Find the cause in the output and mend it. Do not hide the error, skip the failing part or shrink the experiment.';

export const NEXT_VERSION =
  "Write the next round's version, as the analysis advises. You start from the code shown, which is the best round's, and not necessarily the last one's. Change one thing at a time, so that its effect can be told. This version gets no trial, so a slip costs a round.";

export const anotherStrategy = (times: number): string =>
  `This same error has now come ${times} times, so the earlier repairs missed its cause. Do not vary them. Take another strategy: a different library, method or way around.`;

export const CHOOSE_FILES =
  'The code is too large to show whole. List the files that you must read for the task below, the most needed first.';

export const ANALYZE = `Analyse the round that has just ended.
- observation: what the output and the metrics show. diagnosis: why.
- hypotheses: for each, in order, supported or refuted only if the measurements settle it beyond what chance could give, and else open; with the evidence.
- decision: debug if the run failed or lacks the primary metric; improve if a definite change is likely to help; stop if the question is answered or nothing promising is left; ask only if a researcher must decide or supply something.
- next: the change to make, why to stop, or the question. The next version starts from the best round so far.`;

export const REPORT = `Write the prose of the experiment's report. The lab adds the tables and figures.
- summary: what was asked and what was found, against the baseline. Say so plainly if a difference is within the spread over seeds, or if nothing was measured.
- hypotheses: for each, in order, the verdict that the final results bear out, and the evidence. A hypothesis that they do not settle is open.
- limits: what a reader must know before relying on this.
Write no number yourself, in digits or in words, apart from "round 2" and names such as H1. To quote a value, write its key from <values> in double braces, as {{key}}; the lab fills it in, with its standard deviation where there are several seeds. Use no headings, images or HTML.`;
