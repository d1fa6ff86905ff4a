import type { Translation } from '../i18n/setup.ts';
import type { en } from './en.ts';

export const zh: Translation<typeof en> = {
  sign_in: '登录',
  name: '姓名',
  email: '邮箱',
  password: '密码',
  password_hint: '至少 {{count}} 个字符。',
  no_way_in: '还没有账户，或忘记了密码？请向实验室管理员索取链接。',
  no_admin: {
    title: '还没有任何账户',
    hint: 'Astrolabe 启动时在终端输出了一个链接。打开该链接即可创建第一位管理员。',
    command: '也可以在服务器上运行以下命令，获取新的链接：',
  },
  first_admin_link: {
    title: '欢迎使用 Astrolabe',
    hint: '创建实验室的第一个账户。作为管理员，你可以配置模型并邀请其他成员。',
    action: '创建账户',
  },
  invitation_link: {
    title: '加入实验室',
    hint: '你受邀使用 Astrolabe。创建账户后即可开始。',
    action: '创建账户',
  },
  password_link: {
    title: '设置密码',
    hint: '今后请使用此邮箱和密码登录。',
    action: '设置密码',
  },
  expired: {
    title: '此链接已失效',
    hint: '它可能已被使用、已经过期，或者没有复制完整。如果你还没有密码，请向实验室管理员索取新的链接。',
  },
};
