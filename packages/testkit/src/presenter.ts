import { taggedText } from './librarian.ts';
import type { JsonSchema } from './model-defaults.ts';
import type { ModelCall, ModelServer } from './model-server.ts';

interface Shown {
  key: string;
  title: string;
  cited: string;
  figures: { key: string; caption: string }[];
  sentences: string[];
}

const TEXTS = {
  en: {
    sections: ['The problem', 'The methods', 'The evidence'],
    message: (section: string) => `${section}, as the papers have it.`,
    titles: ['What the papers set out to do', 'Two ways to go about it', 'The papers side by side', 'What to remember'],
    columns: ['Paper', 'Subject', 'In its own words'],
    subtitle: 'A talk by the stand-in model, which does not reason',
    notes: 'Here the speaker would say more.',
  },
  zh: {
    sections: ['研究问题', '主要方法', '实验证据'],
    message: (section: string) => `论文中的${section}。`,
    titles: ['这些论文想解决什么问题', '两种不同的思路', '论文一览', '要点回顾'],
    columns: ['论文', '主题', '原文表述'],
    subtitle: '由替身模型生成的报告，它不会推理',
    notes: '演讲者在此处展开说明。',
  },
};

const textsFor = ({ prompt }: ModelCall): typeof TEXTS.en =>
  TEXTS[prompt.includes('Write in Simplified Chinese') ? 'zh' : 'en'];
const firstWords = (text: string, count: number): string => text.split(' ').slice(0, count).join(' ');

/** The first field of the reply that is asked for, which tells apart the calls that write slides. */
function askedFor({ request }: ModelCall): string | undefined {
  const schema: JsonSchema | undefined = request.response_format?.json_schema?.schema;
  return Object.keys(schema?.properties ?? {})[0];
}

export const isSectionCall = (call: ModelCall): boolean => call.schema_name === 'slides' && askedFor(call) === 'slides';
export const isShortenCall = (call: ModelCall): boolean => call.schema_name === 'slides' && askedFor(call) === 'title';

/** Makes a talk out of the papers' own sentences, by rule. */
export function playPresenter(model: ModelServer): void {
  model.onSchema('slide_outline', outlineOf);
  model.onSchema('slides', (call) => {
    if (isSectionCall(call)) return { slides: sectionOf(call) };
    return isShortenCall(call) ? shortened(call) : endsOf(call);
  });
}

function papersIn({ prompt }: ModelCall): Shown[] {
  return Array.from(
    prompt.matchAll(/<paper>\n\[(P\d+)\] (.*) \((.*)\)$([^]*?)<\/paper>/gm),
    ([, key, title, cited, rest]) => {
      const summary = /<summary>([^]*)<\/summary>/.exec(rest!)?.[1] ?? '';
      const sentences = summary.split(/\n+|(?<=[.?!]) (?=\p{Lu})/u).filter((line) => /^\p{L}.{20,}/u.test(line));
      return {
        key: key!,
        title: title!,
        cited: cited!,
        figures: Array.from(rest!.matchAll(/^(P\d+-F\d+) \(.*?\) (.*)/gm), (found) => ({
          key: found[1]!,
          caption: found[2]!,
        })),
        sentences: sentences.length > 0 ? sentences : [title!],
      };
    },
  );
}

function outlineOf(call: ModelCall): object {
  const [papers, texts] = [papersIn(call), textsFor(call)];
  const sections = texts.sections.map((title, at) => {
    const figures = at === 0 ? [] : papers.flatMap((paper) => paper.figures[at - 1]?.key ?? []).slice(0, 3);
    return {
      title,
      message: texts.message(title),
      papers: papers.map(({ key }) => key),
      figures,
      slides: figures.length + 1,
    };
  });
  return { title: papers[0]!.title.slice(0, 200), sections };
}

function sectionOf(call: ModelCall): object[] {
  const [papers, texts] = [papersIn(call), textsFor(call)];
  const at = Number.parseInt(taggedText(call, 'section')) - 1;
  const sentence = ({ sentences }: Shown, place: number, words = 40): string =>
    firstWords(sentences[place % sentences.length]!, words);
  const few = papers.slice(0, 4);
  const pair = [papers[0]!, papers[1] ?? papers[0]!];
  const own = [
    {
      type: 'bullets',
      bullets: [0, 1, 2].map((place) => sentence(few[place % few.length]!, Math.floor(place / few.length))),
    },
    {
      type: 'comparison',
      sides: pair.map((paper, side) => ({
        heading: paper.cited,
        bullets: [1, 2].map((place) => sentence(paper, place + 2 * side)),
      })),
    },
    {
      type: 'table',
      columns: texts.columns,
      rows: few.map((paper) => [paper.cited, firstWords(paper.title, 6), sentence(paper, 2, 12)]),
      caption: texts.message(texts.sections[2]!),
    },
  ][at % 3]!;
  const figures = papers.flatMap((paper) =>
    paper.figures.map(({ key, caption }) => ({
      type: 'figure',
      figure: key,
      title: firstWords(paper.title, 12),
      caption: firstWords(caption.split('. ')[0]!, 16) || paper.cited,
      bullets: [sentence(paper, at, 14), sentence(paper, at + 1, 14)],
      papers: [paper.key],
      notes: `${sentence(paper, 0)} ${texts.notes}`,
    })),
  );
  const sources = (own.type === 'comparison' ? pair : few).map(({ key }) => key);
  return [{ ...own, title: texts.titles[at % 3], papers: sources, notes: texts.notes }, ...figures];
}

function endsOf(call: ModelCall): object {
  const { subtitle, notes, titles, sections, message } = textsFor(call);
  return {
    cover: { subtitle, notes },
    agenda: { notes },
    closing: { title: titles[3], bullets: sections.map(message), notes },
  };
}

/** Keeps half of each long text. */
function shortened(call: ModelCall): unknown {
  return JSON.parse(taggedText(call, 'slide'), (_, value: unknown) => {
    if (typeof value !== 'string' || value.length < 60) return value;
    const words = value.split(' ').length;
    return words > 4 ? firstWords(value, words / 2) : value.slice(0, value.length / 2);
  });
}
