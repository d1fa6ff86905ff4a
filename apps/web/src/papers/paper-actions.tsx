import { Button, type ButtonProps } from '@mantine/core';
import { Ban, Check, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { LibraryPaper } from '#contract';
import { useSend } from '../api/hooks.ts';
import { notify } from '../parts/notify.ts';
import { useText } from './texts.ts';

interface ActionProps extends ButtonProps {
  libraryId: string;
  papers: LibraryPaper[];
}

const idsOf = (papers: LibraryPaper[]): string[] => papers.map(({ id }) => id);

/** Keep and Exclude, each only where it would change something. */
export function DecisionButtons({
  libraryId,
  papers,
  onDecided,
  ...look
}: ActionProps & { onDecided?: () => void }): ReactNode {
  const t = useText();
  const decide = useSend('POST /libraries/:id/papers/decisions', {
    onSuccess(_, { body }) {
      notify(t(`decided.${body.decision}`, { count: body.paper_ids.length }));
      onDecided?.();
    },
  });
  const choices = [
    ['keep', Check, papers.some(({ status, by_hand }) => status === 'excluded' || !by_hand)],
    ['exclude', Ban, papers.some(({ status, by_hand }) => status !== 'excluded' || !by_hand)],
  ] as const;
  return choices.map(
    ([decision, Icon, isOffered]) =>
      isOffered && (
        <Button
          key={decision}
          variant="default"
          leftSection={<Icon size={15} />}
          title={t(`decision_hint.${decision}`)}
          loading={decide.isPending && decide.variables.body.decision === decision}
          onClick={() => decide.mutate({ params: { id: libraryId }, body: { paper_ids: idsOf(papers), decision } })}
          {...look}
        >
          {t(decision)}
        </Button>
      ),
  );
}

/** For those of the papers that have no article yet. */
export function WriteArticles({ libraryId, papers, ...look }: ActionProps): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const write = useSend('POST /libraries/:id/articles', { onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  const paper_ids = idsOf(papers.filter(({ has_article, status }) => !has_article && status !== 'excluded'));
  if (paper_ids.length === 0) return null;
  return (
    <Button
      variant="default"
      leftSection={<PenLine size={15} />}
      loading={write.isPending}
      onClick={() => write.mutate({ params: { id: libraryId }, body: { paper_ids } })}
      {...look}
    >
      {t('write_article', { count: paper_ids.length })}
    </Button>
  );
}
