import { ActionIcon, Button, Group, Paper, Stack, Tooltip } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { ArrowDown, ArrowUp, Copy, type LucideIcon, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SkillCatalog } from '#contract';
import { confirm } from '../parts/confirm.ts';
import { Section } from '../parts/page.tsx';
import { type SkillForm, type StepDraft, stepDraft } from './draft.ts';
import classes from './skills.module.css';
import { StepFields } from './step-fields.tsx';
import { StepToggle } from './step-toggle.tsx';
import { useText } from './texts.ts';

export const stepWithError = (path: string): number => Number(/^steps\.(\d+)/.exec(path)?.[1]);

function Tool({
  label,
  icon: Icon,
  ...button
}: {
  label: string;
  icon: LucideIcon;
  disabled?: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon
        variant="default"
        size={30}
        bg={button.disabled ? 'transparent' : undefined}
        aria-label={label}
        {...button}
      >
        <Icon size={15} />
      </ActionIcon>
    </Tooltip>
  );
}

interface StepsEditorProps {
  form: SkillForm;
  catalog: SkillCatalog;
  /** The key of the one step whose fields are on show, which keeps typing quick in a long workflow. */
  openKey: string | undefined;
  onOpen: (key: string | undefined) => void;
}

export function StepsEditor({ form, catalog, openKey, onOpen }: StepsEditorProps): ReactNode {
  const t = useText();
  const { steps } = form.values;
  const faulty = new Set(Object.keys(form.errors).map(stepWithError));
  const move = (from: number, to: number): void => form.reorderListItem('steps', { from, to });
  function remove(index: number): void {
    const onConfirm = (): void => form.removeListItem('steps', index);
    if (Object.values(steps[index]!.params).every((value) => value === '')) return onConfirm();
    confirm({
      title: t('step.remove_title', { number: index + 1 }),
      message: t('step.remove_message'),
      action: t('step.remove'),
      onConfirm,
    });
  }
  function insert(step: StepDraft, index: number): void {
    form.insertListItem('steps', step, index);
    onOpen(step.key);
  }
  return (
    <Section title={t('fields.steps')} description={t('fields.steps_hint')}>
      <Paper component="ol" withBorder className={classes.steps}>
        {steps.map((step, index) => (
          <li key={step.key}>
            <StepToggle
              index={index}
              stepKey={step.key}
              title={step.title}
              action={step.action}
              requires_gate={step.requires_gate}
              isOpen={step.key === openKey}
              isFaulty={faulty.has(index)}
              onOpen={onOpen}
            />
            {step.key === openKey && (
              <Stack className={classes.fields}>
                <StepFields form={form} index={index} catalog={catalog} />
                <Group gap={6} justify="flex-end">
                  <Tool
                    label={t('step.up')}
                    icon={ArrowUp}
                    disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  />
                  <Tool
                    label={t('step.down')}
                    icon={ArrowDown}
                    disabled={index === steps.length - 1}
                    onClick={() => move(index, index + 1)}
                  />
                  <Tool
                    label={t('step.duplicate')}
                    icon={Copy}

                    onClick={() => insert({ ...step, key: randomId() }, index + 1)}
                  />
                  <Tool
                    label={t('step.remove')}
                    icon={Trash2}
                    disabled={steps.length === 1}
                    onClick={() => remove(index)}
                  />
                </Group>
              </Stack>
            )}
          </li>
        ))}
      </Paper>
      <Group>
        <Button
          variant="default"
          leftSection={<Plus size={16} />}

          onClick={() => insert(stepDraft(catalog), steps.length)}
        >
          {t('step.add')}
        </Button>
      </Group>
    </Section>
  );
}
