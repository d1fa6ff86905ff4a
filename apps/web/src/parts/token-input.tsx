import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** A whole number of model tokens. Its value is the empty string while nothing is typed. */
export function TokenInput(props: NumberInputProps): ReactNode {
  return <NumberInput thousandSeparator="," allowDecimal={false} allowNegative={false} hideControls {...props} />;
}

/** Mantine gives a string for a number that is still being typed, such as `0.` */
export const typedNumber = (value: number | string): number | undefined => (value === '' ? undefined : Number(value));
