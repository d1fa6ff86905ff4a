import type { StandInPaper } from './paper.ts';

interface Field {
  name: string;
  categories: string[];
  problems: string[];
  methods: string[];
  datasets: string[];
  metric: string;
}

const FIELDS: Field[] = [
  {
    name: 'retrieval-augmented generation',
    categories: ['cs.CL', 'cs.IR'],
    problems: [
      'faithfulness evaluation',
      'multi-hop question answering',
      'citation accuracy',
      'noisy context',
      'benchmark contamination',
    ],
    methods: [
      'dense retrieval',
      'query rewriting',
      'passage reranking',
      'claim verification',
      'context compression',
      'synthetic test sets',
      'graph indexing',
    ],
    datasets: ['OpenFacts', 'HopBench', 'CiteCheck'],
    metric: 'answer accuracy',
  },
  {
    name: 'language model agents',
    categories: ['cs.AI', 'cs.CL'],
    problems: ['tool use', 'long-horizon planning', 'error recovery', 'web navigation', 'code repair'],
    methods: [
      'tree search',
      'episodic memory',
      'self-reflection',
      'process rewards',
      'skill libraries',
      'task decomposition',
      'execution feedback',
    ],
    datasets: ['ToolTrail', 'DeskTasks', 'RepoFix'],
    metric: 'task success',
  },
  {
    name: 'diffusion models',
    categories: ['cs.CV', 'cs.LG'],
    problems: ['image editing', 'video consistency', 'fast sampling', 'layout control', 'text rendering'],
    methods: [
      'flow matching',
      'knowledge distillation',
      'latent guidance',
      'attention masking',
      'noise scheduling',
      'token merging',
      'preference tuning',
    ],
    datasets: ['EditSet', 'ClipMotion', 'SceneGrid'],
    metric: 'prompt alignment',
  },
  {
    name: 'reinforcement learning',
    categories: ['cs.LG', 'cs.RO'],
    problems: ['sparse rewards', 'safe exploration', 'robot manipulation', 'distribution shift', 'credit assignment'],
    methods: [
      'world models',
      'reward shaping',
      'curriculum learning',
      'policy distillation',
      'hindsight relabelling',
      'value ensembles',
      'action chunking',
    ],
    datasets: ['GraspSuite', 'MazeRuns', 'WalkerLab'],
    metric: 'normalised return',
  },
];

/** What the made-up papers are about, with the category of each. */
export const CORPUS_CONCEPTS = new Map(
  FIELDS.flatMap(({ name, problems, methods, datasets, metric }) =>
    Object.entries({ method: [name, ...methods], problem: problems, dataset: datasets, metric: [metric] }).flatMap(
      ([category, concepts]) => concepts.map((concept) => [concept, category] as const),
    ),
  ),
);

const TITLES: ((method: string, problem: string, field: string) => string)[] = [
  (method, problem, field) => `${method} for ${problem} in ${field}`,
  (method, problem, field) => `rethinking ${problem} in ${field} with ${method}`,
  (method, problem, field) => `when does ${method} help? a study of ${problem} in ${field}`,
  (method, problem, field) => `${problem} at scale: ${method} for ${field}`,
];
const SMALL_WORDS = new Set(['for', 'in', 'with', 'of', 'at']);
const DAY_MS = 86_400_000;

/** Made-up papers in four fields, spread evenly over the days before `until`. Each cites earlier ones of its field. */
export function generatedCorpus({ count = 240, days = 170, until = new Date() } = {}): StandInPaper[] {
  const papers: StandInPaper[] = [];
  for (let index = 0; index < count; index++) {
    const published_at = new Date(until.getTime() - ((count - index) / count) * days * DAY_MS).toISOString();
    const earlier = [1, 3, 8].flatMap((back) => papers[index - back * FIELDS.length]?.arxiv_id ?? []);
    papers.push({
      ...inventPaper(FIELDS[index % FIELDS.length]!, Math.floor(index / FIELDS.length)),
      arxiv_id: `${published_at.slice(2, 4)}${published_at.slice(5, 7)}.${String(index + 1).padStart(5, '0')}`,
      published_at,
      references: earlier,
    });
  }
  return papers;
}

function inventPaper(field: Field, number: number): Omit<StandInPaper, 'published_at'> {
  const pick = <T>(items: T[], offset = 0): T => items[(number + offset) % items.length]!;
  const [method, helper, problem] = [pick(field.methods), pick(field.methods, 3), pick(field.problems)];
  const [dataset, second] = [pick(field.datasets), pick(field.datasets, 1)];
  const baseline = 48 + ((number * 37) % 250) / 10;
  const gain = 2 + ((number * 13) % 70) / 10;
  const [before, after, ablated] = [baseline, baseline + gain, baseline + gain / 3].map((value) => value.toFixed(1));
  // The lists have coprime lengths, so titles repeat only after their product.
  const round = Math.floor(number / (TITLES.length * field.methods.length * field.problems.length));
  const sections = {
    Introduction: [
      `Systems built on ${field.name} now reach many users, yet ${problem} remains a frequent cause of failure. Earlier work adds capacity or data, which raises cost without explaining where the errors come from.`,
      `We ask whether ${method} can close this gap at a fixed budget, and we separate its effect from that of ${helper}.`,
    ],
    Method: [
      `Our approach has two stages. The first applies ${method} to produce ${4 + (number % 5)} candidates for each input. The second uses ${helper} to choose among them, with a threshold tuned on held-out data.`,
      `Both stages are trained together for ${10 + (number % 4) * 5} epochs and add no parameters at test time.`,
    ],
    Results: [
      `On ${dataset}, ${field.metric} rises from ${before}% for the strongest baseline to ${after}%, averaged over 5 seeds. Without ${helper} it falls to ${ablated}%, so both stages matter.`,
      `The ranking of the systems is the same on ${second}, though the margin is smaller on its hardest examples.`,
    ],
    Limitations: [
      `We study two datasets and one model size, so the gains may not carry over to other settings. The second stage makes inference ${12 + (number % 20)}% slower, and we did not run a study with users.`,
    ],
  };
  return {
    title: titleCase(pick(TITLES)(method, problem, field.name)) + (round > 0 ? `, Part ${round + 1}` : ''),
    abstract: `We study ${problem} in ${field.name}, where current systems still fail in ways that are hard to predict. We propose to combine ${method} with ${helper}, which needs no further labels. On ${dataset}, the approach raises ${field.metric} from ${before}% to ${after}%. An ablation shows that most of the gain needs both parts.`,
    authors: [0, 7, 11]
      .slice(0, 2 + (number % 2))
      .map((shift) => `Author ${String.fromCharCode(65 + ((number + shift) % 26))}`),
    categories: number % 3 === 0 ? field.categories : field.categories.slice(0, 1),
    sections: Object.entries(sections).map(([heading, paragraphs]) => ({ heading, paragraphs })),
  };
}

function titleCase(title: string): string {
  return title.replace(/[a-z]+/g, (word) => (SMALL_WORDS.has(word) ? word : word[0]!.toUpperCase() + word.slice(1)));
}
