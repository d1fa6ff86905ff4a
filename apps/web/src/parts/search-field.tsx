import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

interface SearchFieldProps extends Omit<TextInputProps, 'value' | 'onChange' | 'label'> {
  label: string;
  value: string;
  /** Called once typing pauses. */
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange, ...props }: SearchFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const report = useDebouncedCallback(onChange, 250);
  useEffect(() => {
    if (document.activeElement !== input.current) input.current!.value = value;
  }, [value]);
  return (
    <TextInput
      ref={input}
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      leftSection={<Search size={15} />}
      defaultValue={value}
      onChange={(event) => report(event.currentTarget.value.trim())}
      {...props}
    />
  );
}
