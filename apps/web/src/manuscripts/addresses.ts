export const manuscriptsTab = (topicId: string): string => `/t/${topicId}/manuscripts`;
export const manuscriptPage = (topicId: string, id: string): string => `${manuscriptsTab(topicId)}/${id}`;

/** Opens the editor at a line. */
export function sourceLine(
  { project_id, id }: { project_id: string; id: string },
  file: string,
  line?: number | null,
): string {
  return `${manuscriptPage(project_id, id)}?${new URLSearchParams({ file, ...(line && { line: String(line) }) }).toString()}`;
}
