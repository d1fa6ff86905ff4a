import { Button, Code, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Navigate, type Path, useSearchParams } from 'react-router';
import { useApi, useSend } from '../api/hooks.ts';
import { enter } from '../frame/session.ts';
import { PasswordField } from '../parts/password-field.tsx';
import { emailAddress, filledIn } from '../parts/rules.ts';
import { Loaded } from '../parts/states.tsx';
import { Entrance, Refusal } from './entrance.tsx';
import { useText } from './texts.ts';

/** Only the path is kept, so that no link to this page can lead to another site. */
function destination(next: string | null): Path {
  const { pathname, search, hash } = URL.parse(next ?? '/', location.origin) ?? new URL(location.origin);
  return { pathname: pathname.replace(/^[/\\]*/, '/'), search, hash };
}

function SignInForm(): ReactNode {
  const t = useText();
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: { email: emailAddress, password: filledIn },
  });
  const signIn = useSend('POST /auth/sign-in', { form, quiet: true, onSuccess: enter });
  return (
    <Entrance title={t('sign_in')}>
      <form noValidate onSubmit={form.onSubmit((body) => signIn.mutate({ body }))}>
        <Stack>
          <TextInput
            label={t('email')}
            type="email"
            autoComplete="username"
            autoFocus
            {...form.getInputProps('email')}
          />
          <PasswordField label={t('password')} autoComplete="current-password" {...form.getInputProps('password')} />
          <Refusal error={signIn.error} />
          <Button type="submit" loading={signIn.isPending} mt={4}>
            {t('sign_in')}
          </Button>
        </Stack>
      </form>
      <Text c="dimmed" size="xs">
        {t('no_way_in')}
      </Text>
    </Entrance>
  );
}

function NoAdminYet(): ReactNode {
  const t = useText();
  return (
    <Entrance title={t('no_admin.title')} hint={t('no_admin.hint')}>
      <div>
        <Text c="dimmed" size="sm" mb={6}>
          {t('no_admin.command')}
        </Text>
        <Code block>astrolabe user add EMAIL --admin</Code>
      </div>
    </Entrance>
  );
}

export function Component(): ReactNode {
  const [params] = useSearchParams();
  return (
    <Loaded query={useApi('GET /auth/session')}>
      {({ user, needs_admin }) => {
        if (user) return <Navigate replace to={destination(params.get('next'))} />;
        return needs_admin ? <NoAdminYet /> : <SignInForm />;
      }}
    </Loaded>
  );
}
