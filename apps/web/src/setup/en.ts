export const en = {
  title: 'Set up your lab',
  progress: '{{done}} of {{total}} done',
  done: 'Done',
  hide: 'Hide',
  hidden: 'The checklist stays under Admin, Set-up.',
  has_task: {
    title: 'Try the demo task',
    hint: 'See a task run and ask for your approval. It takes a minute, and needs no model.',
  },
  has_model: {
    title: 'Connect a model',
    hint: 'Any OpenAI-compatible server, hosted or your own. It scores papers and writes for you.',
    action: 'Connect',
  },
  has_library: {
    title: 'Create a library',
    hint: 'Describe a field to have its papers found and written up, or import your bibliography.',
    action: 'Create',
  },
  reachable: {
    title: 'Let others reach this server',
    hint: 'Its address, {{url}}, works only on this computer. Skip this if you work alone.',
    action: 'Show me how',
  },
  has_colleagues: {
    title: 'Invite your colleagues',
    hint: 'Each gets a link with which to create an account.',
    action: 'Invite',
  },
  reach: {
    variables:
      'Put these lines in a file named .env, in the folder where you start Astrolabe. In place of lab-server, write this computer’s name or IP address on your network.',
    https:
      'Passwords then cross that network unencrypted. Unless you trust it, leave HOST out, put an HTTPS proxy such as Caddy or nginx in front, and give its https:// address instead.',
    firewall: 'If this computer has a firewall, open port {{port}}.',
    restart: 'Restart Astrolabe, and open the new address. Tasks that are running go on by themselves.',
  },
} as const;
