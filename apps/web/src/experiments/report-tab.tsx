import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '../parts/markdown.tsx';
import { Empty } from '../parts/states.tsx';
import { useExperiment, withoutTitle } from './current.ts';
import classes from './experiments.module.css';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const { id, report } = useExperiment();
  if (!report) return <Empty icon={FileText} title={t('report.none')} hint={t('report.none_hint')} />;
  const body = withoutTitle(report).replaceAll('](figures/', `](/api/experiments/${id}/figures/`);
  return (
    <article aria-label={t('tabs.report')} className={classes.report}>
      <Markdown>{body}</Markdown>
    </article>
  );
}
