import {
  Button,
  Checkbox,
  Fieldset,
  FileButton,
  Group,
  NumberInput,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { get } from 'es-toolkit/compat';
import type { ReactNode } from 'react';
import type { SshHost } from '#contract';
import { useSend } from '../api/hooks.ts';
import { DialogForm } from '../parts/form-dialog.tsx';
import { PasswordField } from '../parts/password-field.tsx';
import { filledIn } from '../parts/rules.ts';
import { readGpus, writeGpus } from './gpu-list.ts';
import { useText } from './texts.ts';

const LITERAL = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
const MAX_KEY_BYTES = 20_000;

interface LoginValues {
  address: string;
  port: number;
  username: string;
  private_key: string;
  passphrase: string;
}

interface Values extends LoginValues, Pick<SshHost, 'name' | 'work_folder' | 'setup_line'> {
  allowed_gpus: string;
  usesJump: boolean;
  jump: LoginValues;
}

function loginValues(saved?: SshHost['jump']): LoginValues {
  const { address = '', port = 22, username = '' } = saved ?? {};
  return { address, port, username, private_key: '', passphrase: '' };
}

interface LoginFieldsProps {
  form: UseFormReturnType<Values>;
  prefix: '' | 'jump.';
  keyHint: string;
}

function LoginFields({ form, prefix, keyHint }: LoginFieldsProps): ReactNode {
  const t = useText();
  const field = (name: keyof LoginValues): object => form.getInputProps(prefix + name);
  /** People paste what they would type after `ssh`. */
  function splitAddress(): void {
    const typed = get(form.values, `${prefix}address`) as string;
    const [, username, address, port] =
      /^\s*(?:ssh\s+)?(?:(\S+)@)?([\w.-]+)(?:(?::|\s+-p\s*)(\d+))?\s*$/.exec(typed) ?? [];
    for (const [name, value] of Object.entries({ username, address, port: Number(port) })) {
      if (value) form.setFieldValue(prefix + name, value);
    }
  }
  const readKey = async (file: File | null): Promise<void> => {
    if (file) form.setFieldValue(`${prefix}private_key`, await file.slice(0, MAX_KEY_BYTES).text());
  };
  return (
    <Stack>
      <Group align="flex-start" gap="sm">
        <TextInput
          label={t('form.address')}
          flex="3 1 12rem"
          {...LITERAL}
          {...field('address')}
          onBlur={splitAddress}
        />
        <NumberInput
          label={t('form.port')}
          w={84}
          min={1}
          max={65_535}
          allowDecimal={false}
          hideControls
          {...field('port')}
        />
        <TextInput label={t('form.username')} flex="2 1 8rem" {...LITERAL} {...field('username')} />
      </Group>
      <div>
        <Textarea
          label={t('form.key')}
          description={keyHint}
          rows={2}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          {...LITERAL}
          {...field('private_key')}
        />
        <FileButton onChange={(file) => void readKey(file)}>
          {(props) => (
            <Button variant="default" size="xs" mt={6} {...props}>
              {t('form.key_file')}
            </Button>
          )}
        </FileButton>
      </div>
      {!!get(form.values, `${prefix}private_key`) && (
        <PasswordField label={t('form.passphrase')} autoComplete="new-password" {...field('passphrase')} />
      )}
    </Stack>
  );
}

interface HostFormProps {
  /** Without it, a new one is added. */
  host?: SshHost;
  onSaved: (host: SshHost) => void;
  onCancel: () => void;
}

export function HostForm({ host, onSaved, onCancel }: HostFormProps): ReactNode {
  const t = useText();
  const { name = '', work_folder = '~/astrolabe', setup_line = '', allowed_gpus = null, jump } = host ?? {};
  const forJump = (value: unknown, { usesJump }: Values): string | null => (usesJump ? filledIn(value) : null);
  const form = useForm<Values>({
    initialValues: {
      name,
      ...loginValues(host),
      usesJump: !!jump,
      jump: loginValues(jump),
      work_folder,
      allowed_gpus: writeGpus(allowed_gpus),
      setup_line,
    },
    validate: {
      name: filledIn,
      address: filledIn,
      port: filledIn,
      username: filledIn,
      work_folder: filledIn,
      jump: { address: forJump, port: forJump, username: forJump },
      allowed_gpus: (typed) => (readGpus(typed) === undefined ? t('form.gpus_invalid') : null),
    },
  });
  const add = useSend('POST /hosts', { form, onSuccess: onSaved });
  const change = useSend('PUT /hosts/:id', { form, onSuccess: onSaved });
  const submit = form.onSubmit(({ usesJump, ...values }) => {
    const body = { ...values, jump: usesJump ? values.jump : null, allowed_gpus: readGpus(values.allowed_gpus) };
    if (host) change.mutate({ params: { id: host.id }, body });
    else add.mutate({ body });
  });
  const hasJumpKey = jump && jump.public_key !== host?.public_key;
  return (
    <DialogForm
      onSubmit={submit}
      action={t('form.save')}
      pending={add.isPending || change.isPending}
      onCancel={onCancel}
    >
      <TextInput
        label={t('form.name')}
        placeholder={t('form.name_example')}
        maxLength={100}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <LoginFields form={form} prefix="" keyHint={t(host ? 'form.key_kept' : 'form.key_new')} />
      <Checkbox label={t('form.uses_jump')} {...form.getInputProps('usesJump', { type: 'checkbox' })} />
      {form.values.usesJump && (
        <Fieldset legend={t('form.jump')} miw={0}>
          <LoginFields form={form} prefix="jump." keyHint={t(hasJumpKey ? 'form.key_kept' : 'form.key_shared')} />
        </Fieldset>
      )}
      <TextInput
        label={t('form.work_folder')}
        description={t('form.work_folder_hint')}
        {...LITERAL}
        {...form.getInputProps('work_folder')}
      />
      <TextInput
        label={t('form.gpus')}
        description={t('form.gpus_hint')}
        placeholder={t('form.gpus_all')}
        {...form.getInputProps('allowed_gpus')}
      />
      <TextInput
        label={t('form.setup_line')}
        description={t('form.setup_line_hint')}
        placeholder="source ~/miniconda3/bin/activate torch"
        {...LITERAL}
        {...form.getInputProps('setup_line')}
      />
      <Text size="xs" c="dimmed">
        {t('form.warning')}
      </Text>
    </DialogForm>
  );
}
