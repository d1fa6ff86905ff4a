import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Voyage } from '#contract';
import type { en } from './en.ts';
import { useText } from './texts.ts';

export function Knob({ name, ...input }: NumberInputProps & { name: keyof typeof en.knobs }): ReactNode {
  const t = useText();
  return (
    <NumberInput
      label={t(`knobs.${name}.label`)}
      description={t(`knobs.${name}.hint`)}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      allowDecimal={false}
      allowNegative={false}
      thousandSeparator=","
      hideControls
      {...input}
    />
  );
}

export function useOpenTask(): (task: Voyage) => unknown {
  const navigate = useNavigate();
  return ({ id }) => navigate(`/tasks/${id}`);
}
