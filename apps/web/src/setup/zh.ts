import type { Translation } from '../i18n/setup.ts';
import type { en } from './en.ts';

export const zh: Translation<typeof en> = {
  title: '设置你的实验室',
  progress: '已完成 {{done}} / {{total}}',
  done: '已完成',
  hide: '隐藏',
  hidden: '此清单仍可在“管理”的“初始设置”页中查看。',
  has_task: { title: '试运行演示任务', hint: '看看任务如何运行、如何请你审批。只需一分钟，无需模型。' },
  has_model: {
    title: '连接模型',
    hint: '任何兼容 OpenAI 接口的服务均可，云端或自建都行。论文评分和写作都由它完成。',
    action: '连接',
  },
  has_library: {
    title: '创建文献库',
    hint: '描述一个研究领域，自动检索论文并撰写解读；也可以导入你的参考文献。',
    action: '创建',
  },
  reachable: {
    title: '让其他人能够访问此服务器',
    hint: '当前地址 {{url}} 只能在本机打开。仅自己使用可跳过此项。',
    action: '查看方法',
  },
  has_colleagues: { title: '邀请同事', hint: '每人会得到一个用于创建账户的链接。', action: '邀请' },
  reach: {
    variables:
      '在启动 Astrolabe 的目录中创建名为 .env 的文件，写入以下内容。请把 lab-server 换成本机在网络中的名称或 IP 地址。',
    https:
      '这样密码会以明文在网络中传输。如果网络不可信，请不要设置 HOST，而是在前面加上 Caddy 或 nginx 等 HTTPS 代理，并填写它的 https:// 地址。',
    firewall: '如果本机启用了防火墙，请开放 {{port}} 端口。',
    restart: '重启 Astrolabe，然后打开新地址。正在运行的任务会自动继续。',
  },
};
