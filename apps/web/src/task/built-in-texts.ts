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
  ['Collect the papers', '收集论文'],
  ['Outline the talk', '拟定报告提纲'],
  ['Write the slides', '撰写幻灯片'],
  ['Fit the text and build the file', '排版并生成文件'],
  ['Read the libraries', '阅读文献库'],
  ['Collect signals', '收集线索'],
  ['Find the gaps', '寻找研究空白'],
  ['Sketch the ideas', '撰写想法草案'],
  ['Score the ideas', '为想法评分'],
  ['Drop near-copies', '去除近似重复'],
  ['Save the ideas', '保存想法'],
  ['Check the citations', '核查引用'],
  ['Check numbers, figures and labels', '核查数字、图和标签'],
  ['Prepare the paper for the referees', '为审稿人准备论文'],
  ['Hear the referees', '听取审稿意见'],
  ['Weigh the opinions', '汇总审稿意见'],
  ['Conclude the review', '得出评审结论'],
  ['Fix the entrants', '确定参赛想法'],
  ['Draw up the leaderboard', '生成排行榜'],
  ['Explore and form the goal', '查阅文献并形成目标'],
  ['Confirm the goal', '确认研究目标'],
  ['Change direction', '调整方向'],
  ['Position the work', '梳理相关工作'],
  ['Write the design', '撰写研究设计'],
  ['Plan the experiment', '制定实验方案'],
  ['Write the code and set up the host', '编写代码并配置主机'],
  ['Try the code', '试运行'],
  ['Draw the figures', '绘制图表'],
  ['Plan the experiments', '规划实验'],
  ['Check the novelty', '核查新颖性'],
  ['Weigh the risks', '评估风险'],
  ['Assemble the proposal', '汇总提案'],
  ['Review and revise', '评审与修订'],
  ['Write the introduction', '撰写引言'],
  ['Write the method', '撰写方法'],
  ['Write the experimental setup', '撰写实验设置'],
  ['Write the results', '撰写实验结果'],
  ['Write the conclusion', '撰写结论'],
  ['Write the abstract', '撰写摘要'],
  ['Write the related work', '撰写相关工作'],
  ['Compile the draft', '编译初稿'],
  ['Compile the paper', '编译论文'],
]);

const inChinese = (text: string): string =>
  CHINESE.get(text) ??
  text
    .replace(/^Turn (\d+)$/, '第 $1 轮')
    .replace(/^Run round (\d+)$/, '运行第 $1 轮')
    .replace(/^Analyse round (\d+)$/, '分析第 $1 轮')
    .replace(/^Weigh the answer about round (\d+)$/, '根据答复重新分析第 $1 轮')
    .replace(/^Run round (\d+) again on (\d+) seeds?$/, '用 $2 个随机种子重跑第 $1 轮')
    .replace(/^Debate round (\d+)$/, '第 $1 轮辩论')
    .replace(/^Submit (“.*”)$/s, '$1投稿')
    .replace(/^Promote (“.*”)$/s, '$1立项');

export const useBuiltInText = (): ((text: string) => string) => (useLanguage() === 'zh' ? inChinese : identity);
