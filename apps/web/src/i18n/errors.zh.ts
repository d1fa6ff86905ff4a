/** The server words its refusals in English. These are the Chinese for the codes that always mean the same. */
export const CHINESE_ERRORS: Record<string, string> = {
  ALREADY_MEMBER: '对方已经是该课题的成员。',
  DAILY_FEED_RUNNING: '每日论文的获取任务尚未结束。请打开该任务查看。',
  EMAIL_TAKEN: '该邮箱已有账户。',
  FORBIDDEN: '你没有执行此操作的权限。',
  INGEST_ALREADY_RUNNING: '该文献库有尚未结束的构建或更新。请等待它完成，或先取消它。',
  LIBRARY_BUDGET_EXHAUSTED: '该文献库本月的 token 预算已用完。管理员可以在其设置中调高。',
  MODEL_NOT_CONFIGURED: '尚未配置模型。请管理员在“管理”中添加模型。',
};
