import type { CheckedCitation, CheckedNumber, CitationNote, FactFinding, Language } from '#contract';

/** What revision notes ask for. */
export interface Words {
  headings: Record<'citations' | 'numbers' | 'findings' | 'weaknesses' | 'questions', string>;
  status: Record<Exclude<CheckedCitation['status'], 'exact' | 'minor'>, string>;
  note(citation: CheckedCitation): Record<CitationNote, string>;
  unsupported: string;
  number(number: CheckedNumber): string;
  finding: Record<FactFinding['kind'], string>;
}

export const WORDS: Record<Language, Words> = {
  en: {
    headings: {
      citations: 'Citations',
      numbers: 'Numbers',
      findings: 'Figures, labels and claims',
      weaknesses: 'Weaknesses that the referees saw',
      questions: 'Questions to answer',
    },
    status: {
      fabricated: 'Correct or remove it.',
      retracted: 'It has been retracted. Remove it, and what rests on it.',
      not_found: 'No index has it. Vouch for it if you have seen it, or remove it.',
      not_checked: 'It is not checked.',
    },
    note: ({ entry, match, cause }) => ({
      wrong_year: `The year is ${match?.year}, not ${entry?.year}.`,
      title_differs: `The title is “${match?.title}”.`,
      authors_differ: `The authors are ${match?.authors.join(', ')}.`,
      id_of_other_work: `Its DOI or arXiv id belongs to “${match?.title}”.`,
      id_of_nothing: 'Its DOI or arXiv id leads to no work.',
      no_entry: 'The bibliography has no entry with this key.',
      unreadable_entry: `Its entry cannot be read. ${cause}`,
      topic_pinned:
        'It is not in the topic’s libraries, and a pinned topic asks no outside index. A member can vouch for it.',
      index_down: 'An index did not answer, so review again later.',
      retraction_not_checked: 'No index could say whether it was retracted.',
    }),
    unsupported: 'The work does not support this sentence.',
    number: ({ text, results: [result] }) =>
      result
        ? `${text} is not a recorded value; ${result.name} is ${result.text}.`
        : `${text} is not a recorded value.`,
    finding: {
      missing_figure: 'This figure has no file:',
      missing_file: 'This file does not exist:',
      undefined_label: 'Nothing has this label:',
      duplicate_label: 'This label is used twice:',
      unverified: 'The draft could not back this:',
      unsupported_claim: 'This goes beyond the evidence:',
    },
  },
  zh: {
    headings: {
      citations: '引用',
      numbers: '数字',
      findings: '图、标签与论断',
      weaknesses: '审稿人指出的不足',
      questions: '需要回答的问题',
    },
    status: {
      fabricated: '请更正或删除。',
      retracted: '该文献已撤稿，请连同以它为据的内容一并删除。',
      not_found: '各索引均未收录。如确实见过，请为它担保；否则请删除。',
      not_checked: '尚未核查。',
    },
    note: ({ entry, match, cause }) => ({
      wrong_year: `年份应为 ${match?.year}，而非 ${entry?.year}。`,
      title_differs: `标题应为“${match?.title}”。`,
      authors_differ: `作者应为 ${match?.authors.join('、')}。`,
      id_of_other_work: `其 DOI 或 arXiv 编号属于“${match?.title}”。`,
      id_of_nothing: '其 DOI 或 arXiv 编号不对应任何文献。',
      no_entry: '参考文献中没有这个键。',
      unreadable_entry: `条目无法读取。${cause}`,
      topic_pinned: '课题的文献库中没有它，而指定了模型服务商的课题不查询外部索引。成员可以为它担保。',
      index_down: '有索引没有响应，请稍后重新评审。',
      retraction_not_checked: '无法确认它是否已撤稿。',
    }),
    unsupported: '所引文献不支持这句话。',
    number: ({ text, results: [result] }) =>
      result ? `${text} 不是记录值；${result.name} 为 ${result.text}。` : `${text} 不是记录值。`,
    finding: {
      missing_figure: '找不到图片文件：',
      missing_file: '文件不存在：',
      undefined_label: '标签未定义：',
      duplicate_label: '标签重复定义：',
      unverified: '草稿未能核实：',
      unsupported_claim: '论断超出了证据：',
    },
  },
};
