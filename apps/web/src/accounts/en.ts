export const en = {
  sign_in: 'Sign in',
  name: 'Name',
  email: 'Email',
  password: 'Password',
  password_hint: 'At least {{count}} characters.',
  no_way_in: 'No account yet, or forgot your password? An admin of your lab can send you a link.',
  no_admin: {
    title: 'Nobody has an account yet',
    hint: 'When Astrolabe started, it printed a link in the terminal. Open that link to create the first admin.',
    command: 'Or get a new link by running this on the server:',
  },
  first_admin_link: {
    title: 'Welcome to Astrolabe',
    hint: 'Create your lab’s first account. As its admin, you choose the models and invite the others.',
    action: 'Create account',
  },
  invitation_link: {
    title: 'Join your lab',
    hint: 'You were invited to Astrolabe. Create your account to begin.',
    action: 'Create account',
  },
  password_link: {
    title: 'Choose a password',
    hint: 'From now on you sign in with this email address and password.',
    action: 'Set password',
  },
  expired: {
    title: 'This link no longer works',
    hint: 'It was used already, has expired, or was not copied in full. If you have no password yet, ask an admin of your lab for a new link.',
  },
} as const;
