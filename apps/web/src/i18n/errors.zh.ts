/** The server words its refusals in English. These are the Chinese for the codes that always mean the same. */
export const CHINESE_ERRORS: Record<string, string> = {
  ALREADY_MEMBER: '对方已经是该课题的成员。',
  EMAIL_TAKEN: '该邮箱已有账户。',
  FORBIDDEN: '你没有执行此操作的权限。',
  MODEL_NOT_CONFIGURED: '尚未配置模型。请管理员在“管理”中添加模型。',
};
