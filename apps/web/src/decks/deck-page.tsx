import { Alert, Anchor, Button, Group, Menu, Stack, Text } from '@mantine/core';
import { Download, ListChecks, Presentation, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { PresentationDetail, Slide } from '#contract';
import { urlOf } from '#contract/client';
import { isFinished, isIn } from '#contract/statuses';
import { useApi, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Page } from '../parts/page.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useTopic } from '../topics/topic.ts';
import { decksTab } from './addresses.ts';
import classes from './decks.module.css';
import { DeckFacts, fileOf } from './facts.tsx';
import { anchorOf, Outline } from './outline.tsx';
import { SlideView } from './slide-view.tsx';
import { StartDeck } from './start-deck.tsx';
import { useText } from './texts.ts';

interface Props {
  deck: PresentationDetail;
}

function Actions({ deck }: Props): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const remove = useSend('DELETE /voyages/:id', { onSuccess: () => navigate(decksTab(deck.project_id)) });
  const askToRemove = (): void =>
    confirm({
      title: t('remove.title'),
      message: t('remove.message'),
      action: common('delete'),
      onConfirm: () => remove.mutate({ params: { id: deck.id } }),
    });
  return (
    <>
      <StartDeck like={deck} variant="default" />
      {deck.slide_count > 0 && (
        <Button component="a" href={fileOf(deck)} download leftSection={<Download size={16} />}>
          {t('download')}
        </Button>
      )}
      <MoreMenu of={deck.title} size={36}>
        <Menu.Item component={Link} to={`/tasks/${deck.id}`} leftSection={<ListChecks size={15} />}>
          {t('open_task')}
        </Menu.Item>
        {isFinished(deck.status) && (
          <Menu.Item color="red" leftSection={<Trash2 size={15} />} onClick={askToRemove}>
            {common('delete')}
          </Menu.Item>
        )}
      </MoreMenu>
    </>
  );
}

function NoSlides({ deck: { id, status } }: Props): ReactNode {
  const t = useText();
  const state = isFinished(status) ? 'stopped' : isIn('waiting', status) ? 'waiting' : 'pending';
  const open = (
    <Button component={Link} to={`/tasks/${id}`} variant="default">
      {t('open_task')}
    </Button>
  );
  return <Empty icon={Presentation} title={t(`${state}.title`)} hint={t(`${state}.hint`)} action={open} />;
}

function MarkedNumbers({ deck }: Props): ReactNode {
  const t = useText();
  const marked = deck.slides.flatMap((slide, at) => (slide.unsupported_numbers.length > 0 ? at + 1 : []));
  if (marked.length === 0) return null;
  return (
    <Alert
      color="yellow"
      icon={<TriangleAlert size={18} />}
      title={t('check.title')}
      styles={{ title: { color: 'var(--mantine-color-text)' } }}
    >
      <Group gap="2px 10px">
        {t('check.about')}
        {marked.map((number) => (
          <Anchor key={number} href={`#${anchorOf(number)}`} inherit c="inherit" underline="always">
            {t('slide', { number })}
          </Anchor>
        ))}
      </Group>
    </Alert>
  );
}

function Sheet({ deck, slide, number }: Props & { slide: Slide; number: number }): ReactNode {
  const t = useText();
  const label = t('slide', { number });
  const lang = deck.language === 'zh' ? 'zh-Hans' : 'en';
  const figure = urlOf('GET /presentations/:id/slides/:number/figure', {
    params: { id: deck.id, number: `${number}` },
  });
  const warnings = [
    slide.unsupported_numbers.length > 0 && t('unsupported', { numbers: slide.unsupported_numbers.join('; ') }),
    slide.fit === 'moved_to_notes' && t('moved_to_notes'),
  ].filter(Boolean);
  return (
    <Stack component="article" id={anchorOf(number)} aria-label={label} gap={8} className={classes.sheet}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <div lang={lang}>
        <SlideView slide={slide} figure={figure} />
      </div>
      {warnings.length > 0 && (
        <Text size="sm" fw={500}>
          {warnings.join(' · ')}
        </Text>
      )}
      <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
        <b>{t('notes')}</b> · <span lang={lang}>{slide.notes}</span>
      </Text>
    </Stack>
  );
}

function DeckView({ deck }: Props): ReactNode {
  const t = useText();
  const topic = useTopic();
  const trail = [
    { label: topic.name, to: `/t/${topic.id}` },
    { label: t('title'), to: decksTab(topic.id) },
  ];
  return (
    <Page title={deck.title} trail={trail} description={<DeckFacts deck={deck} />} actions={<Actions deck={deck} />}>
      <MarkedNumbers deck={deck} />
      <div className={classes.columns}>
        <Outline deck={deck} />
        <Stack gap={28}>
          {deck.slides.length === 0 && <NoSlides deck={deck} />}
          {deck.slides.map((slide, at) => (
            <Sheet key={at} deck={deck} slide={slide} number={at + 1} />
          ))}
        </Stack>
      </div>
    </Page>
  );
}

export function Component(): ReactNode {
  const { deck_id: id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /presentations/:id', { params: { id } })}>{(deck) => <DeckView deck={deck} />}</Loaded>
  );
}
