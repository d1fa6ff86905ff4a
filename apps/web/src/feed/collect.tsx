import { Button, Menu } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Check, ChevronDown, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { DailyPaper } from '#contract';
import { api, refresh } from '../api/client.ts';
import { paperPage } from '../papers/addresses.ts';
import { notify, notifyError } from '../parts/notify.ts';
import { useText } from './texts.ts';

interface CollectProps {
  paper: DailyPaper;
  /** Those that the reader may add to. */
  libraries: DailyPaper['collected_in'];
}

/** One click keeps a paper in the library that it is most like; the menu has the others, and opens when none is like it. */
export function Collect({ paper, libraries }: CollectProps): ReactNode {
  const t = useText();
  // The feed is not fetched again, since its order could change under the reader's hand.
  const collect = useMutation({
    mutationFn: (library: (typeof libraries)[number]) =>
      api('POST /daily/papers/:id/collect', { params: { id: paper.id }, body: { library_id: library.id } }),
    onSuccess(_, { name }) {
      notify(t('collected_into', { name }));
      refresh('GET /libraries/:id', 'GET /libraries/:id/papers');
    },
    onError: notifyError,
  });
  const holders = collect.data?.collected_in ?? paper.collected_in;
  const usual = libraries.length === 1 ? libraries[0] : libraries.find(({ id }) => id === paper.closest_library?.id);
  const [isChoosing, setIsChoosing] = useState(false);
  if (libraries.length === 0) return null;

  return (
    <Button.Group>
      {holders[0] ? (
        <Button
          component={Link}
          to={paperPage(holders[0].id, paper.id)}
          title={holders.map(({ name }) => name).join(', ')}
          variant="default"
          size="xs"
          c="var(--mantine-color-green-text)"
          leftSection={<Check size={14} />}
        >
          {t('collected')}
        </Button>
      ) : (
        <Button
          variant="default"
          size="xs"
          title={usual && t('collect_into', usual)}
          leftSection={<Plus size={14} />}
          loading={collect.isPending}
          onClick={() => (usual ? collect.mutate(usual) : setIsChoosing(true))}
        >
          {t('collect')}
        </Button>
      )}
      {libraries.length > 1 && (
        <Menu position="bottom-end" opened={isChoosing} onChange={setIsChoosing}>
          <Menu.Target>
            <Button variant="default" size="xs" px={6} aria-label={t('choose_library')}>
              <ChevronDown size={14} />
            </Button>
          </Menu.Target>
          <Menu.Dropdown mah={320} maw={320} style={{ overflowY: 'auto' }}>
            {libraries.map((library) => {
              const isHolder = holders.some(({ id }) => id === library.id);
              return (
                <Menu.Item
                  key={library.id}
                  disabled={isHolder}
                  rightSection={isHolder && <Check size={14} />}
                  onClick={() => collect.mutate(library)}
                >
                  {library.name}
                </Menu.Item>
              );
            })}
          </Menu.Dropdown>
        </Menu>
      )}
    </Button.Group>
  );
}
