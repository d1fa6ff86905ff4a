import type { Translation } from '../i18n/setup.ts';
import type { en } from './en.ts';

export const zh: Translation<typeof en> = {
  period: { label: '时间范围', this_month: '本月', last_month: '上月', days_30: '最近 30 天', days_90: '最近 90 天' },
  empty: '这段时间没有使用模型',
  empty_hint: '任务调用模型后，用量会显示在这里。也可以换一个时间范围。',
  tokens: 'Token',
  read: '输入',
  written: '输出',
  split: '输入 {{read}}，输出 {{written}}',
  cost: '费用',
  priced: '仅统计已设置价格的模型',
  no_prices: '这些模型尚未设置价格',
  calls: '模型调用',
  estimated: '其中 {{amount}} 次的 token 数为估算值',
  by_day: '每日 token 用量（UTC）',
  by: { person: '按成员', library: '按文献库', project: '按课题', stage: '按环节', model: '按模型' },
  without: { person: '定时任务', library: '不属于文献库', project: '不属于课题', stage: '其他', model: '其他' },
  deleted: '已删除',
  show_all: '显示全部 {{count}} 项',
  stages: {
    default: '默认',
    embedding: '语义搜索',
    workflow: '工作流步骤',
    relevance: '论文评分',
    librarian: '撰写解读',
    concept: '定义概念',
    navigator: '规划',
    sextant: '评判结果',
  },
};
