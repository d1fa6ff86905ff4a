// The form of Slack's incoming webhooks.
import { truncate } from 'es-toolkit/compat';
import type { Language, WebhookEvent } from '#contract';

const MAX_TEXT_CHARACTERS = 300;
const LISTED_PAPERS = 10;

const WORDS = {
  en: {
    approval: 'An approval is needed',
    answer: 'A task has a question',
    retry: 'An error has paused a task',
    done: 'A task is done',
    partial: 'A task is done in part',
    failed: 'A task has failed',
    cancelled: 'A task was cancelled',
    open: 'Open in Astrolabe',
    test: 'This is a test. The webhook works.',
    papers: (count: number) => (count === 1 ? '1 new paper' : `${count.toLocaleString('en')} new papers`),
    more: (count: number) => `and ${count.toLocaleString('en')} more`,
  },
  zh: {
    approval: '有一项审批待处理',
    answer: '任务有问题需要答复',
    retry: '任务因出错而暂停',
    done: '任务已完成',
    partial: '任务已部分完成',
    failed: '任务失败',
    cancelled: '任务已取消',
    open: '在 Astrolabe 中打开',
    test: '这是一条测试消息，Webhook 工作正常。',
    papers: (count: number) => `${count} 篇新论文`,
    more: (count: number) => `另有 ${count} 篇`,
  },
} satisfies Record<Language, object>;

/** Slack's own three, then a zero-width space in what other chats would take for a mention or a link. */
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '@': '@\u200B', '](': ']\u200B(' };

const plain = (text: string): string =>
  truncate(text.replace(/\s+/g, ' ').trim(), { length: MAX_TEXT_CHARACTERS, omission: '…' }).replace(
    /[&<>@]|\]\(/g,
    (found) => ESCAPES[found]!,
  );

const link = (url: string, text: string): string => `<${url}|${plain(text)}>`;

function linesOf({ type, data }: WebhookEvent, words: (typeof WORDS)[Language]): unknown[] {
  if (type === 'webhook.test') return [words.test, link(data.url, words.open)];
  if (type === 'library.digest') {
    const listed = data.papers.slice(0, LISTED_PAPERS);
    return [
      `*${words.papers(data.count)}* · ${link(data.url, data.library.name)}`,
      ...listed.map(({ url, title, tldr }) => `• ${link(url, title)}${tldr ? ` ${plain(tldr)}` : ''}`),
      data.count > listed.length && words.more(data.count - listed.length),
    ];
  }
  const { url, text, voyage, project, library } = data;
  const ending =
    (voyage?.finish_reason ?? 'stop') === 'stop' ? (voyage?.status as 'done' | 'failed' | 'cancelled') : 'partial';
  const about = [project, library, voyage?.creator].flatMap((named) => (named ? plain(named.name) : []));
  return [
    [`*${words[type === 'attention.needed' ? data.need : ending]}*`, ...about].join(' · '),
    link(url, voyage?.goal ?? words.open),
    text && plain(text),
  ];
}

export function slackMessage(event: WebhookEvent, language: Language): object {
  return { text: linesOf(event, WORDS[language]).filter(Boolean).join('\n'), unfurl_links: false, unfurl_media: false };
}
