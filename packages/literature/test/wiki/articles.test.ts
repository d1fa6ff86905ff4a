import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateTokens } from '#models';
import { fitText } from '../../src/articles/fit.ts';
import { conceptKey, linksOf, tidyArticle } from '../../src/articles/markdown.ts';
import { checkNumbers } from '../../src/articles/numbers.ts';
import { mentionsAny, rankByKeywords } from '../../src/papers/ranking.ts';

describe('numbers', () => {
  const paper = 'We reach 28.4 BLEU and .95 F1 with 10, 000 steps, 1,200 items and layers (64,128), in 41.0 hours.';

  test.each([
    'It reaches 28.4 BLEU and 0.95 F1 in 41 hours.',
    'It takes 10,000 steps on 1200 items, with 128 units and $10{,}000$ steps.',
    'There are 3 stages.\n\n14. A list item\n\n![Results](figure:17) [[ResNet-50]] `lr=0.003`',
  ])('nothing is marked in %j', (article) => {
    expect(checkNumbers(article, paper)).toEqual({ markdown: article, unsupported_numbers: [] });
  });

  test.each([
    ['It reaches 28.5 BLEU.', 'It reaches 28.5⚠ BLEU.', '28.5'],
    ['A gain of 7% follows.', 'A gain of 7%⚠ follows.', '7'],
    ['A 70B model.', 'A 70B⚠ model.', '70'],
    ['With $\\alpha = 0.3$ only.', 'With $\\alpha = 0.3$⚠ only.', '0.3'],
    ['提高了15个点', '提高了15⚠个点', '15'],
  ])('%j is marked', (article, markdown, number) => {
    expect(checkNumbers(article, paper)).toEqual({ markdown, unsupported_numbers: [number] });
  });

  test('a text supports all of its own numbers', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789,.% $a\n[]'.split('')), maxLength: 40 });
    const supported = fc.property(text, (own) => checkNumbers(own, own).markdown === own);
    await fc.assert(supported, { seed: 1, numRuns: 2000 });
  });
});

describe('Markdown', () => {
  test("only the paper's own figures stay", () => {
    const reply =
      '```markdown\n# Title\n\n## Summary\n![a [1]](figure: 2)![b](figure:9)![c](https://example.org/c.png)\n```';
    expect(tidyArticle(reply, [{ number: 2 }])).toBe('## Summary\n![a [1]](figure:2)');
  });

  test('links are read outside code and maths', () => {
    expect(linksOf('[[BERT]], [[BERT|it]], [[beam search|beams]], $[[x]]$, `[[y]]`, [[1, 2]]')).toEqual([
      'BERT',
      'beam search',
    ]);
  });

  test.each([
    ['Large Language Models (LLMs)', 'large language model'],
    ['skill libraries', 'Skill-Library'],
    ['contrastive losses', 'contrastive loss'],
    ['LLMs', 'LLM'],
  ])('%s is %s', (a, b) => expect(conceptKey(a)).toBe(conceptKey(b)));

  test('different concepts stay apart', () => {
    const names = ['C', 'C++', 'generation', 'generalization', 'GPT', 'GPTS', '知识蒸馏', '知识图谱'];
    expect(new Set(names.map(conceptKey)).size).toBe(names.length);
  });
});

describe('fitting a paper into a prompt', () => {
  const section = (heading: string) => [
    `## ${heading}`,
    ...[1, 2, 3, 4].map((n) => `${heading} ${n} ${'word '.repeat(60)}`),
  ];
  const text = ['Introduction', 'Conclusion', 'References', 'Appendix'].flatMap(section).join('\n\n');

  test('a text that fits is whole', () => expect(fitText(text, 10_000)).toBe(text));

  test('the end of the body is kept before the appendix, and omissions are shown', () => {
    expect(
      fitText(text, 450)
        .match(/^\w+ \d|\[…\]/gm)
        ?.slice(0, 6),
    ).toEqual(['Introduction 1', 'Introduction 2', '[…]', 'Conclusion 1', 'Conclusion 2', '[…]']);
  });

  test('the limit always holds', async () => {
    const within = fc.property(fc.nat(2000), (tokens) => estimateTokens(fitText(text, tokens)) <= tokens);
    await fc.assert(within, { seed: 1 });
  });
});

describe('keywords', () => {
  const papers = [
    { title: 'Faster decoding', abstract: 'We evaluate a decoder for language models.' },
    { title: '大语言模型的评测', abstract: null },
    { title: 'Evaluating language models', abstract: 'A new benchmark.' },
    { title: 'Protein folding', abstract: 'Papers about proteins.' },
  ];
  const ranked = (statement: string) => rankByKeywords(papers, { statement, keywords: [] });

  test('a title counts for more than an abstract, and filler for nothing', () => {
    expect(ranked('Papers about the evaluation of language models')).toMatchObject([
      { ...papers[2], keyword_score: 1 },
      papers[0]!,
      { keyword_score: 0 },
      { keyword_score: 0 },
    ]);
  });

  test('a Chinese statement finds a Chinese title', () => expect(ranked('模型评测')[0]).toMatchObject(papers[1]!));

  test('a phrase matches whole words in any inflection', () => {
    expect(papers.map(mentionsAny(['Language-Model', 'fold in', '?']))).toEqual([true, false, true, false]);
  });
});
