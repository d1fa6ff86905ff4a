import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { JoinLink } from '#contract';
import { api, isRefusal } from '../api/client.ts';
import { useSend } from '../api/hooks.ts';
import { enter } from '../frame/session.ts';
import { useLanguage } from '../i18n/setup.ts';
import { PasswordField } from '../parts/password-field.tsx';
import { emailAddress, filledIn, MIN_PASSWORD_LENGTH, newPassword } from '../parts/rules.ts';
import { Loaded } from '../parts/states.tsx';
import { Entrance, Refusal } from './entrance.tsx';
import { useText } from './texts.ts';

function JoinForm({ token, link }: { token: string; link: JoinLink }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const language = useLanguage();
  const form = useForm({
    initialValues: { name: link.name ?? '', email: link.email ?? '', password: '' },
    validate: { name: filledIn, email: emailAddress, password: newPassword },
  });
  const join = useSend('POST /auth/join', {
    form,
    quiet: true,
    async onSuccess(user) {
      enter(user);
      await navigate('/lab', { replace: true });
    },
  });
  const isNew = link.purpose !== 'password';
  const submit = form.onSubmit((values) => join.mutate({ body: { token, ...values, ...(isNew && { language }) } }));
  return (
    <Entrance title={t(`${link.purpose}_link.title`)} hint={t(`${link.purpose}_link.hint`)}>
      <form noValidate onSubmit={submit}>
        <Stack>
          {link.name === null && (
            <TextInput
              label={t('name')}
              autoComplete="name"
              autoFocus
              maxLength={100}
              {...form.getInputProps('name')}
            />
          )}
          <TextInput
            label={t('email')}
            type="email"
            autoComplete="username"
            readOnly={link.email !== null}
            variant={link.email === null ? 'default' : 'filled'}
            {...form.getInputProps('email')}
          />
          <PasswordField
            label={t('password')}
            description={t('password_hint', { count: MIN_PASSWORD_LENGTH })}
            autoComplete="new-password"
            autoFocus={link.name !== null}
            {...form.getInputProps('password')}
          />
          <Refusal error={join.error} />
          <Button type="submit" loading={join.isPending} mt={4}>
            {t(`${link.purpose}_link.action`)}
          </Button>
        </Stack>
      </form>
    </Entrance>
  );
}

export function Component(): ReactNode {
  const t = useText();
  // The token follows the #, which browsers keep out of requests, and so out of server logs.
  const token = useLocation().hash.slice(1);
  const link = useQuery({
    queryKey: ['POST /auth/link', token],
    queryFn: () => api('POST /auth/link', { body: { token } }),
    staleTime: 'static',
    gcTime: 0,
  });
  if (isRefusal(link.error) && link.error.status !== 429) {
    return (
      <Entrance title={t('expired.title')} hint={t('expired.hint')}>
        <Button component={Link} to="/sign-in" variant="default">
          {t('sign_in')}
        </Button>
      </Entrance>
    );
  }
  return <Loaded query={link}>{(found) => <JoinForm key={token} token={token} link={found} />}</Loaded>;
}
