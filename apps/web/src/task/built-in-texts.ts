import { identity } from 'es-toolkit';
import { useLanguage } from '../i18n/setup.ts';

/** The server words its own steps and verdicts in English. Anything else is shown as its author wrote it. */
const CHINESE = new Map([
  ['Its checks passed.', '已通过检查。'],
  ['Analyse the goal', '分析目标'],
  ['Write the report', '撰写报告'],
  ['Summarise', '总结'],
  ['Search for papers', '检索论文'],
  ['Follow citations', '追踪引文'],
  ['Score relevance', '评估相关性'],
  ['Read the PDFs', '读取 PDF'],
  ['Write the articles', '撰写解读'],
  ['Link the concepts', '关联概念'],
  ['Save the sync point', '保存同步位置'],
  ['Read the file', '读取文件'],
  ['Complete the metadata', '补全元数据'],
  ['Add the papers', '添加论文'],
  ['Extract the text of PDFs', '提取 PDF 文本'],
  ["Fetch arXiv's announcements", '获取 arXiv 公告'],
  ['Add them to the feed', '加入每日论文'],
  ['Drop expired entries', '清理过期条目'],
  ['Embed the new papers', '为新论文生成向量'],
  ['Sync the libraries', '同步文献库'],
]);

const inChinese = (text: string): string => CHINESE.get(text) ?? text;

export const useBuiltInText = (): ((text: string) => string) => (useLanguage() === 'zh' ? inChinese : identity);
