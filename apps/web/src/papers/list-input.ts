import type { TagsInputProps } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { get } from 'es-toolkit/compat';

const SEPARATORS = [',', ';', '，', '；', '、', '\n'];

/** The server names a faulty item by its place; people know it by its text. */
export const itemProblems = (values: unknown, problems: [field: string, message: unknown][]): string =>
  problems.map(([field, message]) => `“${get(values, field)}”: ${String(message)}`).join(' ');

/** Binds a list of tags to a form. */
export function listInputProps<Values>(form: UseFormReturnType<Values>, path: string): TagsInputProps {
  const { onChange, error, ...props } = form.getInputProps(path);
  const faulty = Object.entries(form.errors).filter(([field]) => field.startsWith(`${path}.`));
  return {
    ...props,
    splitChars: SEPARATORS,
    error: error ?? itemProblems(form.values, faulty),
    onChange(items) {
      onChange(items);
      for (const [field] of faulty) form.clearFieldError(field);
    },
  };
}
