import { Badge, UnstyledButton } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { StepDraft } from './draft.ts';
import { StepHeading } from './skill-content.tsx';
import classes from './skills.module.css';
import { useText } from './texts.ts';

interface StepToggleProps extends Pick<StepDraft, 'title' | 'action' | 'requires_gate'> {
  index: number;
  stepKey: string;
  isOpen: boolean;
  isFaulty: boolean;
  onOpen: (key: string | undefined) => void;
}

/** Takes plain values, since the form copies every step on each keystroke. */
export const StepToggle = memo(function StepToggle(props: StepToggleProps): ReactNode {
  const t = useText();
  const { index, stepKey, isOpen, isFaulty, onOpen, ...step } = props;
  return (
    <UnstyledButton
      className={classes.toggle}
      aria-expanded={isOpen}
      onClick={() => onOpen(isOpen ? undefined : stepKey)}
    >
      <StepHeading index={index} step={step}>
        {isFaulty && (
          <Badge component="span" color="red">
            {t('step.faulty')}
          </Badge>
        )}
      </StepHeading>
      <ChevronDown size={16} />
    </UnstyledButton>
  );
});
