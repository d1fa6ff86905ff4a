/** The server words its refusals in English. These are the Chinese for the codes that always mean the same. */
export const CHINESE_ERRORS: Record<string, string> = {
  ALREADY_MEMBER: '对方已经是该课题的成员。',
  DAILY_FEED_RUNNING: '每日论文的获取任务尚未结束。请打开该任务查看。',
  EMAIL_TAKEN: '该邮箱已有账户。',
  FORBIDDEN: '你没有执行此操作的权限。',
  INGEST_ALREADY_RUNNING: '该文献库有尚未结束的构建或更新。请等待它完成，或先取消它。',
  LIBRARY_BUDGET_EXHAUSTED: '该文献库本月的 token 预算已用完。管理员可以在其设置中调高。',
  LAST_ADMIN: '实验室至少需要一位管理员。请先把另一位成员设为管理员。',
  LAST_OWNER: '课题至少需要一位负责人。请先把另一位成员设为负责人。',
  LINK_EXPIRED: '此链接已被使用或已过期。请向管理员索取新的链接。',
  NOT_A_WORKFLOW: '只有工作流可以运行。其他技能请在课题中启用。',
  PROVIDER_NAME_TAKEN: '已有同名的服务商，请换一个名称。',
  SOURCE_UNAVAILABLE: 'arXiv 暂时无法访问，请稍后重试。',
  TOO_MANY_ATTEMPTS: '尝试次数过多，请一分钟后再试。',
  WRONG_PASSWORD: '邮箱或密码不正确。',
  MODEL_NOT_CONFIGURED: '尚未配置模型。请管理员在“管理”中添加模型。',
  ASK_ALREADY_ANSWERED: '这个问题已经有人答复了。',
  DATABASE_UNAVAILABLE: '服务器暂时无法连接数据库，请稍后重试。',
  GATE_ALREADY_DECIDED: '这项审批已有结果，或其任务已结束。',
  INTERNAL_ERROR: '服务器出错了。请重试；如果一直如此，请管理员查看日志。',
  STEP_NOT_REACHED: '此前还有步骤未通过，因此没有可沿用的结果。',
  UNAUTHENTICATED: '请重新登录。',
  VOYAGE_ALREADY_FINISHED: '任务已经结束。',
  VOYAGE_NOT_FORKABLE: '这类任务不能分叉，请改用“再次运行”。',
  VOYAGE_NOT_PAUSED_ERROR: '只有因出错而暂停的任务才能重试。',
  VOYAGE_STILL_RUNNING: '请先取消任务，再删除它。',
  VOYAGE_WAITING_ANSWER: '任务正在等待对其问题的答复。',
};

/** The messages that someone who fills in a form can meet, by their English. */
export const CHINESE_FIELD_ERRORS: Record<string, string> = {
  'belongs to nobody in this lab; an admin can invite them': '实验室里没有使用该邮箱的人，可请管理员邀请对方。',
  'must be a time such as 01:30': '请输入时间，例如 01:30。',
  'must be an arXiv category such as cs.CL': '请输入 arXiv 分类，例如 cs.CL。',
  'must be an ORCID iD, such as 0000-0002-1825-0097': '请输入有效的 ORCID iD，例如 0000-0002-1825-0097。',
  'must contain a letter': '必须包含文字。',
  'is not your password': '密码不正确。',
  'must be an address such as https://api.openai.com/v1': '请输入完整的地址，例如 https://api.openai.com/v1。',
  'must be an email address': '请输入邮箱地址。',
  'must be at most 2592000 (30 days)': '最多 2592000 秒（30 天）。',
  'must be entered again, or removed, when the server changes': '更换服务器时，需要重新输入或移除密钥。',
  'must be less than the context size, which holds the prompt too': '必须小于上下文长度，因为提示词也占用上下文。',
  'must be the key alone, without spaces or line breaks': '请只输入密钥本身，不要包含空格或换行。',
  'must have no braces, so that later steps can write it as {NAME}':
    '名称中不能有花括号，后续步骤会以 {名称} 的形式引用它。',
  'must hold no password, key or query; the key has its own field':
    '地址中不能包含密码、密钥或查询参数，密钥请填在专门的输入框中。',
};
