import type { TagsInputProps } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { get } from 'es-toolkit/compat';

const SEPARATORS = [',', ';', '，', '；', '、', '\n'];

/** Binds a list of tags to a form. The server finds fault with single items, and the field names them. */
export function listInputProps<Values>(form: UseFormReturnType<Values>, path: string): TagsInputProps {
  const { onChange, error, ...props } = form.getInputProps(path);
  const faulty = Object.keys(form.errors).filter((field) => field.startsWith(`${path}.`));
  return {
    ...props,
    splitChars: SEPARATORS,
    error: error ?? faulty.map((field) => `“${get(form.values, field)}” ${form.errors[field] as string}`).join('; '),
    onChange(items) {
      onChange(items);
      for (const field of faulty) form.clearFieldError(field);
    },
  };
}
